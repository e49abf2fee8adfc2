import { CircleCheck } from 'lucide-preact';
import { micromark } from 'micromark';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Assignment } from '../../assignments/index.ts';
import { Loading, useLoaded } from '../../ui/index.ts';
import { check } from '../check/checking.ts';
import { text } from './messages.ts';

/** A step folds away once the self-check has passed all its items. */
function Step({ html, items }: { html: string; items: readonly string[] }): VNode {
  const verdicts = check.value?.verdicts;
  const passed = items.filter((id) => verdicts?.get(id)?.verdict === 'pass').length;
  const isDone = passed > 0 && passed === items.length;
  const headingEnd = html.indexOf('</h2>');
  return (
    <details key={isDone} class="task-step" open={!isDone}>
      <summary>
        <h2 dangerouslySetInnerHTML={{ __html: html.slice(0, headingEnd) }} />
        {isDone && <CircleCheck size={20} role="img" aria-hidden={false} aria-label={text('done')} />}
        {!isDone && passed > 0 && <small class="soft">{text('partly', { passed, count: items.length })}</small>}
      </summary>
      <div dangerouslySetInnerHTML={{ __html: html.slice(headingEnd) }} />
    </details>
  );
}

function Steps({ html, steps }: { html: string; steps: readonly (readonly string[])[] }): VNode {
  const [opening = '', ...sections] = html.split('<h2>');
  return (
    <article class="task-text">
      <div dangerouslySetInnerHTML={{ __html: opening }} />
      {sections.map((section, index) => (
        <Step key={index} html={section} items={steps[index] ?? []} />
      ))}
    </article>
  );
}

/** The task, which is also all that the page prints while it is open. */
export function TaskSheet({ assignment, hidden }: { assignment: Assignment; hidden: boolean }): VNode {
  // Markup and script addresses in the Markdown come out as plain text.
  const { value: html, error } = useLoaded(async () => micromark(await assignment.task()), [assignment]);
  const { value: steps = [] } = useLoaded(() => assignment.steps(), [assignment]);
  useEffect(() => {
    if (html === undefined) return undefined;
    const sheet = Object.assign(document.createElement('article'), {
      className: 'task-text print-sheet',
      innerHTML: html,
    });
    document.body.append(sheet);
    return () => sheet.remove();
  }, [html]);
  return (
    <div class="task-scroll" role="tabpanel" tabIndex={0} hidden={hidden}>
      {html === undefined ? <Loading error={error} /> : <Steps html={html} steps={steps} />}
    </div>
  );
}
