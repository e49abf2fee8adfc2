import { Check, Eye } from 'lucide-preact';
import type { VNode } from 'preact';
import { rubricWords } from '../../messages/index.ts';
import type { Enrolled } from '../../studio-protocol/index.ts';
import { Button } from '../../ui/index.ts';
import { showStudent } from '../inspect/student-dialog.tsx';
import { tryTo } from '../try-to.ts';
import { text } from './messages.ts';
import type { OpenStudio } from './open-studio.ts';

const MINUTE_MS = 60_000;

/** Who has pressed "I'm stuck", whoever has waited longest first. */
export function HelpQueue({ studio }: { studio: OpenStudio }): VNode {
  const stuck = studio.roll.value.students
    .flatMap((student) => (student.stuck ? { student, ...student.stuck } : []))
    .toSorted((a, b) => a.at - b.at);
  return (
    <section class="help-queue" aria-label={text('needs-help')} aria-live="polite">
      {stuck.map((each) => (
        <Request key={each.student.id} studio={studio} {...each} />
      ))}
    </section>
  );
}

function Request({
  studio,
  student,
  at,
  words,
}: {
  studio: OpenStudio;
  student: Enrolled;
  at: number;
  words: string;
}): VNode {
  const { name } = student;
  const row = studio.live.rowOf(student);
  // A rubric lists the foundations first.
  const missing =
    row?.status === 'graded'
      ? row.cells.find(({ kind, verdict }) => kind !== 'bonus' && verdict === 'fail')
      : undefined;
  const minutes = Math.max(0, Math.floor((studio.roll.value.now - at) / MINUTE_MS));
  return (
    <article class="card">
      <div>
        <p>
          <b>{name}</b>{' '}
          <span class="soft" aria-live="off">
            {text('waiting-for', { minutes })}
          </span>
        </p>
        {words && <q>{words}</q>}
        {missing && <p class="soft">{text('first-missing', { item: rubricWords(missing.title) })}</p>}
      </div>
      {row?.attempt && (
        <Button icon={Eye} onClick={() => showStudent(studio.live, row, missing?.id)}>
          {text('look')}
        </Button>
      )}
      <Button
        icon={Check}
        aria-label={text('helped-named', { name })}
        onClick={() => tryTo(() => studio.changeStudent(student, { stuck: null }))}
      >
        {text('helped')}
      </Button>
    </article>
  );
}
