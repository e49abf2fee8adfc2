import { PenLine, UserPen } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  shortNameOf,
  statusOf,
  timeInWords,
  verdictInWords,
  withComment,
  type Attempt,
  type GradedRow,
  type Row,
} from '../../classroom/index.ts';
import { render, rubricWords } from '../../messages/index.ts';
import { Button, Dialog, Labelled, showDialog } from '../../ui/index.ts';
import { VerdictMark } from '../class/verdict-mark.tsx';
import { text } from '../messages.ts';
import type { OpenClass } from '../state/open-class.ts';
import { giveFile } from './give-file.tsx';
import { Inspector } from './inspector.tsx';
import { WholeMark } from './whole-mark.tsx';

export function showStudent(open: OpenClass, { key }: Row, item?: string): Promise<void> {
  return showDialog((close) => <StudentDialog open={open} student={key} item={item} close={close} />);
}

interface Props {
  open: OpenClass;
  student: string;
  item: string | undefined;
  close: () => void;
}

function StudentDialog({ open, student, item, close }: Props): VNode | null {
  const row = open.marks.value.rows.find(({ key }) => key === student);
  if (!row?.attempt) return null;
  const { attempt, attempts } = row;
  const pick = (label: string): void =>
    open.decide((now) => {
      const others = now.chosen.filter((each) => !attempts.some((own) => own.label === each));
      return { ...now, chosen: [...others, label] };
    });
  const isByHand = row.status === 'graded' && row.isByHand;
  const switchByHand = (): void =>
    open.decide((now) => {
      const others = now.byHand.filter((each) => each !== attempt.label);
      return { ...now, byHand: isByHand ? others : [...others, attempt.label] };
    });
  const points = row.status === 'graded' && text('fraction', { points: row.points, possible: open.task.points });
  return (
    <Dialog title={`${row.name} · ${points || statusOf(row)}`} size={points ? 'large' : 'medium'} onClose={close}>
      <div class="dialog-body student-dialog">
        <div class="row files">
          {attempts.length === 1 ? (
            <p class="soft spacer">{describe({ ...attempt, problem: undefined })}</p>
          ) : (
            <select
              class="input"
              aria-label={text('counted-file')}
              value={attempt.label}
              onChange={(event) => pick(event.currentTarget.value)}
            >
              {attempts.map((each) => (
                <option key={each.label} value={each.label}>
                  {describe(each)}
                </option>
              ))}
            </select>
          )}
          {!open.studio && (
            <Button icon={UserPen} onClick={async () => (await giveFile(open, attempt)) && close()}>
              {text('give-file')}
            </Button>
          )}
          {(isByHand || row.status === 'unreadable') && (
            <Button icon={PenLine} onClick={switchByHand}>
              {text(isByHand ? 'not-by-hand' : 'by-hand')}
            </Button>
          )}
        </div>
        {row.status === 'graded' && <Items open={open} row={row} first={item} />}
        {row.status === 'unreadable' && <p class="notice">{render(row.problem)}</p>}
      </div>
    </Dialog>
  );
}

function describe(attempt: Attempt): string {
  return text('attempt-option', { file: attempt.label, when: timeInWords(attempt), problem: attempt.problem ?? '' });
}

function Items({ open, row, first }: { open: OpenClass; row: GradedRow; first: string | undefined }): VNode | null {
  const { cells, subject } = row;
  const [item, setItem] = useState(first ?? cells.find(({ verdict }) => verdict !== 'pass')?.id);
  const place = Math.max(
    0,
    cells.findIndex(({ id }) => id === item),
  );
  const cell = cells[place];
  const move = (by: number): void => setItem(cells.at((place + by) % cells.length)?.id);
  const comment = (words: string): void => open.decide((now) => withComment(now, subject, words));
  if (!cell) return null;
  return (
    <>
      <nav class="student-items" aria-label={text('items')}>
        {cells.map((each) => (
          <button
            key={each.id}
            type="button"
            aria-current={each === cell}
            title={rubricWords(each.title)}
            aria-label={`${shortNameOf(each)}, ${rubricWords(each.title)}: ${verdictInWords(each)}`}
            onClick={() => setItem(each.id)}
          >
            <VerdictMark cell={each} />
            <span class="clipped">{shortNameOf(each)}</span>
          </button>
        ))}
      </nav>
      <Inspector open={open} row={row} cell={cell} keys={{ arrowleft: () => move(-1), arrowright: () => move(1) }} />
      <Labelled label={text('comment')}>
        <textarea
          class="input"
          rows={2}
          defaultValue={row.comment}
          onInput={(event) => comment(event.currentTarget.value)}
        />
      </Labelled>
      <WholeMark open={open} row={row} />
    </>
  );
}
