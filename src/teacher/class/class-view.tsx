import { Blocks, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  gradedIn,
  meanOf,
  mostMissed,
  shortNameOf,
  statusOf,
  timeInWords,
  unmetIn,
  verdictInWords,
  type GradedRow,
  type Marks,
  type Row,
} from '../../classroom/index.ts';
import { render, rubricWords } from '../../messages/index.ts';
import { IconButton } from '../../ui/index.ts';
import { openBlocks, playGame } from '../inspect/game.tsx';
import { showStudent } from '../inspect/student-dialog.tsx';
import { text } from '../messages.ts';
import type { OpenClass } from '../state/open-class.ts';
import { Legend, VerdictMark } from './verdict-mark.tsx';

const MOST_MISSED_SHOWN = 4;
const RANKS = { fail: 0, review: 1, pass: 2 };

/** A number is an item's place in the rubric. */
type Column = 'student' | 'points' | number;

const byName = new Intl.Collator(undefined, { numeric: true });

function rankOf(row: Row, column: Column): number {
  if (column === 'student') return 0;
  if (row.status !== 'graded') return -1;
  const cell = column === 'points' ? undefined : row.cells[column];
  return cell ? cell.points + RANKS[cell.verdict] : row.points;
}

export function ClassView({ open }: { open: OpenClass }): VNode {
  const marks = open.marks.value;
  const [[sorted, way], setOrder] = useState<[Column, number]>(['student', 1]);
  const rows = marks.rows.toSorted(
    (a, b) => way * (rankOf(a, sorted) - rankOf(b, sorted) || byName.compare(a.name, b.name)),
  );
  const heading = (column: Column, label: string, title?: string): VNode => (
    <th
      key={column}
      scope="col"
      class={typeof column === 'number' ? 'item' : column}
      aria-sort={column !== sorted ? undefined : way > 0 ? 'ascending' : 'descending'}
    >
      <button type="button" title={title} onClick={() => setOrder([column, column === sorted ? -way : 1])}>
        {label}
      </button>
    </th>
  );
  return (
    <>
      <Overview marks={marks} />
      <div class="card class-table">
        <table>
          <thead>
            <tr>
              {heading('student', text('student'))}
              {heading('points', text('points'))}
              {marks.task.items.map((item, index) => heading(index, shortNameOf(item), rubricWords(item.title)))}
              <th scope="col" class="game">
                {text('game')}
              </th>
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <StudentRow key={row.key} open={open} row={row} />
            ))}
          </tbody>
        </table>
      </div>
      <Legend />
      {marks.leftOut.length > 0 && (
        <details class="left-out soft">
          <summary>{text('left-out', { count: marks.leftOut.length })}</summary>
          {marks.leftOut.map((file) => (
            <p key={file}>{file}</p>
          ))}
        </details>
      )}
    </>
  );
}

function Overview({ marks }: { marks: Marks }): VNode {
  const { rows, task } = marks;
  const count = gradedIn(rows).length;
  const missed = mostMissed(marks).slice(0, MOST_MISSED_SHOWN);
  return (
    <section class="card overview">
      <div>
        <h2>{text('summary', { count, all: rows.length })}</h2>
        {count > 0 && <p class="soft">{text('mean', { mean: meanOf(rows), possible: task.points })}</p>}
      </div>
      {count > 0 && <h3>{text(missed.length > 0 ? 'most-missed' : 'nothing-missed')}</h3>}
      <ol>
        {missed.map((item) => (
          <li key={item.id} title={rubricWords(item.title)}>
            <b>{item.count}</b>
            <span class="clipped">{rubricWords(item.title)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function tagsOf(row: GradedRow): Parameters<typeof text>[0][] {
  const tags = [
    ['alike', row.matches.length > 0],
    ['unmet', unmetIn(row).length > 0],
    ['set-by-you', row.wholeMark !== undefined],
    ['file-changed', row.wholeMark?.isStale || row.cells.some(({ isStale }) => isStale)],
  ] as const;
  return tags.flatMap(([tag, holds]) => (holds ? tag : []));
}

function StudentRow({ open, row }: { open: OpenClass; row: Row }): VNode {
  const { name, attempt, attempts, isListed } = row;
  return (
    <tr>
      <th scope="row" class="student">
        {attempt ? (
          <button type="button" class="clipped" title={attempt.file} onClick={() => showStudent(open, row)}>
            {name}
          </button>
        ) : (
          <span class="soft">{name}</span>
        )}
        {attempt?.isLate && (
          <span class="tag" title={timeInWords(attempt)}>
            {text('late')}
          </span>
        )}
        {attempts.length > 1 && <span class="tag">{text('attempts', { count: attempts.length })}</span>}
        {!isListed && open.decisions.value.classList.length > 0 && <span class="tag">{text('unlisted')}</span>}
        {row.status === 'graded' &&
          tagsOf(row).map((tag) => (
            <span key={tag} class="tag">
              {text(tag)}
            </span>
          ))}
        {open.studio?.tagsOf(row).map((tag) => (
          <span key={tag} class="tag">
            {tag}
          </span>
        ))}
      </th>
      {row.status === 'graded' ? (
        <Verdicts open={open} row={row} />
      ) : (
        <td colSpan={open.task.items.length + 1} class="no-marks" data-status={row.status}>
          {row.status === 'unreadable' ? render(row.problem) : statusOf(row)}
        </td>
      )}
      <td class="game">
        {attempt?.print && (
          <>
            <IconButton
              icon={Play}
              label={text('play-named', { student: name })}
              onClick={() => playGame(open, name, attempt.file)}
            />
            <IconButton
              icon={Blocks}
              label={text('blocks-named', { student: name })}
              onClick={() => openBlocks(open, name, attempt.file)}
            />
          </>
        )}
      </td>
    </tr>
  );
}

/** The keyboard reaches every item through the student's name, so the cells are not in the tab order. */
function Verdicts({ open, row }: { open: OpenClass; row: GradedRow }): VNode {
  const { name: student, points, pending } = row;
  return (
    <>
      <td class="points">
        <b>{text('fraction', { points, possible: open.task.points })}</b>
        {pending > 0 && <span class="pending">{text('pending', { pending })}</span>}
      </td>
      {row.cells.map((cell) => {
        const label = text('cell-label', { student, item: rubricWords(cell.title), verdict: verdictInWords(cell) });
        return (
          <td key={cell.id} class="item">
            <button
              type="button"
              tabIndex={-1}
              aria-label={label}
              title={label}
              onClick={() => showStudent(open, row, cell.id)}
            >
              <VerdictMark cell={cell} />
            </button>
          </td>
        );
      })}
    </>
  );
}
