import { micromark } from 'micromark';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Assignment } from '../../assignments/index.ts';
import { Loading, useLoaded } from '../../ui/index.ts';

/** The task, which is also all that the page prints while it is open. */
export function TaskSheet({ assignment, hidden }: { assignment: Assignment; hidden: boolean }): VNode {
  // Markup and script addresses in the Markdown come out as plain text.
  const { value: html, error } = useLoaded(async () => micromark(await assignment.task()), [assignment]);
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
      {html === undefined ? (
        <Loading error={error} />
      ) : (
        <article class="task-text" dangerouslySetInnerHTML={{ __html: html }} />
      )}
    </div>
  );
}
