import { CalendarPlus, Download, Ellipsis, Eraser, KeyRound, Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Enrolled } from '../../studio-protocol/index.ts';
import { askName, Button, Menu, type MenuItem } from '../../ui/index.ts';
import { confirm } from '../confirm.tsx';
import { tryTo } from '../try-to.ts';
import { askTime } from './ask-time.tsx';
import { downloadAll, showAttempts } from './attempts.tsx';
import { text } from './messages.ts';
import type { OpenStudio } from './open-studio.ts';

const COLUMNS = ['student', 'code', 'last-draft', 'hand-ins', 'own-deadline', 'gallery', 'actions'] as const;
const DAY_MS = 86_400_000;

const byName = new Intl.Collator(undefined, { numeric: true });

export function StudentsView({ studio }: { studio: OpenStudio }): VNode {
  const students = studio.roll.value.students.toSorted((a, b) => byName.compare(a.name, b.name));
  // One code at a time, since the page may be on the projector.
  const [revealed, setRevealed] = useState<string>();
  return (
    <>
      <div class="card class-table students-table">
        <table>
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th key={column} scope="col">
                  {text(column)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {students.map((student) => (
              <StudentLine
                key={student.id}
                studio={studio}
                student={student}
                isRevealed={student.id === revealed}
                reveal={setRevealed}
              />
            ))}
          </tbody>
        </table>
      </div>
      <p>
        <Button
          icon={Download}
          disabled={!students.some(({ receipts }) => receipts.length > 0)}
          onClick={() => tryTo(() => downloadAll(studio))}
        >
          {text('download-all')}
        </Button>
      </p>
    </>
  );
}

interface LineProps {
  studio: OpenStudio;
  student: Enrolled;
  isRevealed: boolean;
  reveal: (id: string | undefined) => void;
}

function StudentLine({ studio, student, isRevealed, reveal }: LineProps): VNode {
  const { id, name, code, draft, receipts, due, exhibited } = student;
  const last = receipts.at(-1);
  const counted = studio.handedIn.rowOf(student)?.attempt?.file;
  const exhibit = (): Promise<void> => studio.changeStudent(student, { exhibited: exhibited ? null : counted });
  return (
    <tr>
      <th scope="row">
        {name}
        {studio.hasNamesake(student) && <span class="tag">{text('tag-namesake')}</span>}
      </th>
      <td>
        <button
          type="button"
          class="link"
          aria-label={isRevealed ? undefined : text('show-code-named', { name })}
          onClick={() => reveal(isRevealed ? undefined : id)}
        >
          {isRevealed ? <code>{code}</code> : text('show-code')}
        </button>
      </td>
      <td>{draft && text('when', { at: draft.at })}</td>
      <td>
        {last && (
          <button type="button" class="link" onClick={() => showAttempts(studio, student)}>
            {text('attempt-count', { count: receipts.length, at: last.at })}
          </button>
        )}
      </td>
      <td>{due !== undefined && studio.hasMoreTime(student) && text('when', { at: due })}</td>
      <td>
        <input
          type="checkbox"
          aria-label={text('gallery-named', { name })}
          disabled={!counted}
          checked={exhibited !== undefined}
          onChange={() => tryTo(exhibit)}
        />
      </td>
      <td>
        <Menu class="icon-button" label={text('actions-named', { name })} items={actionsOn(studio, student)}>
          <Ellipsis size={19} aria-hidden />
        </Menu>
      </td>
    </tr>
  );
}

function actionsOn(studio: OpenStudio, student: Enrolled): MenuItem[] {
  const { id, name, receipts } = student;
  const { now, due: classDue } = studio.roll.value;
  const giveTime = async (): Promise<void> => {
    const hasMore = studio.hasMoreTime(student);
    const due = await askTime({
      title: text('more-time-title', { name }),
      initial: hasMore ? student.due! : Math.max(now, classDue ?? now) + DAY_MS,
      now,
      remove: hasMore ? text('same-as-class') : undefined,
      laterThan: classDue,
    });
    if (due !== undefined) await studio.changeStudent(student, { due });
  };
  const rename = async (): Promise<void> => {
    const typed = await askName({ title: text('rename'), label: text('name'), initial: name });
    if (typed !== undefined) await studio.changeStudent(student, { name: typed });
  };
  const renewCode = async (): Promise<void> => {
    if (!(await confirm(text('new-code'), text('new-code'), [text('new-code-why', { name })]))) return;
    await studio.client.ask('POST', `teacher/students/${id}/new-code`);
    await studio.refresh();
  };
  const erase = async (): Promise<void> => {
    if (!(await confirm(text('erase-title', { name }), text('erase'), [text('erase-why', { count: receipts.length })])))
      return;
    await studio.client.ask('DELETE', `teacher/students/${id}`);
    await studio.refresh();
  };
  return [
    { label: text('more-time'), icon: CalendarPlus, disabled: classDue === undefined, run: () => tryTo(giveTime) },
    { label: text('rename'), icon: Pencil, run: () => tryTo(rename) },
    { label: text('new-code'), icon: KeyRound, run: () => tryTo(renewCode) },
    { label: text('erase'), icon: Eraser, danger: true, run: () => tryTo(erase) },
  ];
}
