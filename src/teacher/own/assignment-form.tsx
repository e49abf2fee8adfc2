import { FlaskConical, Paperclip, Plus, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { assignmentFrom, findAssignment, type OwnAssignment } from '../../assignments/index.ts';
import { formOf, mistakeIn, taskFor, withItemByHand, withValue, type ItemForm } from '../../classroom/index.ts';
import type { Report } from '../../grader/index.ts';
import { InputError, render, rubricWords, type Message } from '../../messages/index.ts';
import { readProject, writeSb3 } from '../../project/index.ts';
import { shelve } from '../../shelf/index.ts';
import { Button, CommitInput, Labelled } from '../../ui/index.ts';
import { tryTo, withPicked } from '../try-to.ts';
import { startMarker } from '../state/marker.ts';
import { ItemFields } from './item-fields.tsx';
import { text } from './messages.ts';
import './own.css';

function pointsOf({ parts }: ItemForm): number {
  return parts.reduce((sum, { points }) => sum + (points?.value ?? 0), 0);
}

function inWords(problem: Message, item: ItemForm | undefined): string {
  if (!item) return render(problem);
  const title = rubricWords(item.title);
  return item.kind === 'scored' && pointsOf(item) <= 0
    ? text('no-points', { title })
    : text('in-item', { title, problem });
}

async function tryOn(own: OwnAssignment): Promise<Report> {
  const assignment = assignmentFrom(own);
  const [task, solution] = [await taskFor(assignment), await assignment.project('solution')];
  const marker = startMarker();
  const graded = marker.grade({ bytes: writeSb3(solution), task, matches: [], withPictures: false });
  const outcome = await graded.finally(() => marker.end());
  if ('problem' in outcome) throw new InputError(outcome.problem);
  return outcome.report;
}

/** `onDone` is given the id if it was saved. */
export function AssignmentForm({ first, onDone }: { first: OwnAssignment; onDone: (id?: string) => void }): VNode {
  const [versions, setVersions] = useState([first]);
  const own = versions.at(-1) ?? first;
  const { rubric, solution } = own;
  const [tried, setTried] = useState<{ own: OwnAssignment; report?: Report }>();
  const trial = tried?.own.rubric === rubric && tried.own.solution === solution ? tried : undefined;
  const [{ title, items }, mistake] = useMemo(() => [formOf(rubric), mistakeIn(rubric)] as const, [rubric]);
  const base = findAssignment(own.basedOn);
  const change = (to: (now: OwnAssignment) => Partial<OwnAssignment>): void =>
    setVersions((all) => [...all, ...all.slice(-1).map((now) => ({ ...now, ...to(now) }))]);
  const edit = (to: (yaml: string) => string): void => change((now) => ({ rubric: to(now.rubric) }));
  useEffect(() => {
    const warn = (event: Event): unknown => own !== first && event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [own]);

  const tryIt = async (): Promise<void> => {
    setTried({ own });
    setTried({ own, report: await tryOn(own).finally(() => setTried(undefined)) });
  };
  const attachment = (which: 'starter' | 'solution'): VNode => {
    const attach = (bytes: Uint8Array): void => {
      const file = writeSb3(readProject(bytes).project);
      change(() => ({ [which]: file }));
    };
    return (
      <div class="row">
        <p class="spacer">
          <b>{text(which)}:</b> {own[which] ? text('attached') : text('original', { title: base.title })}
        </p>
        {own[which] ? (
          <Button onClick={() => change(() => ({ [which]: undefined }))}>{text('detach')}</Button>
        ) : (
          <Button icon={Paperclip} onClick={() => withPicked(attach)}>
            {text(`attach-${which}`)}
          </Button>
        )}
      </div>
    );
  };
  const { points = 0, pending = 0, possible = 0 } = trial?.report ?? {};
  return (
    <main class="assignment-form">
      <header class="row">
        <h1>{text('heading')}</h1>
        <span class="spacer" />
        <p role="status">{trial && (trial.report ? text('tried', { points, pending, possible }) : text('trying'))}</p>
        <Button
          icon={FlaskConical}
          disabled={mistake !== undefined || trial !== undefined || !(solution ?? base.hasSolution)}
          onClick={() => tryTo(tryIt)}
        >
          {text('try')}
        </Button>
        <Button icon={Undo2} disabled={own === first} onClick={() => setVersions(versions.slice(0, -1))}>
          {text('undo')}
        </Button>
        <Button onClick={() => onDone()}>{text('cancel')}</Button>
        <Button
          tone="primary"
          disabled={mistake !== undefined}
          onClick={() => tryTo(() => shelve(own).finally(() => onDone(own.id)))}
        >
          {text('save')}
        </Button>
      </header>
      <section class="card">
        <Labelled label={text('title')}>
          <CommitInput
            value={title}
            onCommit={(typed) => typed.trim() && edit((yaml) => withValue(yaml, ['title'], typed.trim()))}
          />
        </Labelled>
        <Labelled label={text('task')}>
          <textarea
            key={own.task}
            class="input"
            defaultValue={own.task}
            onChange={({ currentTarget: { value: task } }) => change(() => ({ task }))}
          />
        </Labelled>
        <p class="soft">{text('task-marks')}</p>
        {attachment('starter')}
        {attachment('solution')}
        <p class="soft">{text('solution-why')}</p>
      </section>
      <section>
        <h2>{text('items', { points: items.reduce((sum, item) => sum + pointsOf(item), 0) })}</h2>
        <p class="soft">{text('items-why')}</p>
        <ol>
          {items.map((item, index) => (
            <ItemFields key={item.id} item={item} index={index} edit={edit} verdict={trial?.report?.verdicts[index]} />
          ))}
        </ol>
        <Button icon={Plus} onClick={() => edit((yaml) => withItemByHand(yaml, text('new-item')))}>
          {text('add-item')}
        </Button>
      </section>
      {mistake && (
        <p class="notice" role="alert">
          {inWords(mistake.problem, items[mistake.index ?? -1])}
        </p>
      )}
    </main>
  );
}
