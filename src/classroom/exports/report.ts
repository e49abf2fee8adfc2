import { render, rubricWords } from '../../messages/index.ts';
import { gradedIn, meanOf, mostMissed, type Marks, type Row } from '../marking/rows.ts';
import { feedbackOn } from './feedback.ts';
import { markup, type Markup } from './markup.ts';
import { wording } from './messages.ts';
import { listOf, pageOf, pictureOf } from './page.ts';
import { matchInWords, statusOf, timeInWords } from './phrases.ts';

const MOST_BARS = 25;
const TALLEST_BAR = 110;

/** The class at a glance, and then every student's feedback, each on a printed page of its own. */
export function reportPage(marks: Marks): string {
  const { task, rows, leftOut } = marks;
  const count = gradedIn(rows).length;
  const missed = mostMissed(marks).map(
    (item) =>
      markup`<tr><td style="width: 60%">${rubricWords(item.title)}</td><td>${item.count}</td><td style="width: 33%"><div class="bar" style="width: ${(100 * item.count) / count}%">&nbsp;</div></td></tr>`,
  );
  const body = markup`<section><h1>${rubricWords(task.title)}</h1>
<p>${wording('class', { count, all: rows.length, mean: meanOf(rows), possible: task.points })}</p>
<h2>${wording('spread')}</h2>${chartOf(marks)}
${missed.length > 0 && markup`<h2>${wording('most-missed')}</h2><table>${missed}</table>`}
<h2>${wording('students')}</h2><table class="students">${rows.map((row, index) => lineOf(row, index, marks))}</table>
${listOf(wording('left-out'), leftOut)}</section>
${rows.map((row, index) => feedbackOn(row, marks, `student-${index}`))}`;
  return pageOf(rubricWords(task.title), body);
}

function chartOf({ task, rows }: Marks): Markup {
  const step = Math.max(1, Math.ceil(task.points / MOST_BARS));
  const counts = Array.from(
    { length: Math.floor(task.points / step) + 1 },
    (_, bar) => gradedIn(rows).filter(({ points }) => Math.floor(points / step) === bar).length,
  );
  const bars = counts.map((count, bar) => {
    const height = (TALLEST_BAR * count) / Math.max(1, ...counts);
    return markup`<div><b>${count > 0 && count}</b><div class="bar" style="height: ${height}px"></div>${bar * step}${step > 1 && bar * step < task.points && '+'}</div>`;
  });
  return markup`<div class="chart">${bars}</div>`;
}

function lineOf(row: Row, index: number, { task, rows }: Marks): Markup {
  const graded = row.status === 'graded' ? row : undefined;
  const matches = (graded?.matches ?? []).map((match) => matchInWords(match, rows)).join(', ');
  const notes = [
    !graded?.isFinal && statusOf(row),
    row.status === 'unreadable' && render(row.problem),
    row.attempt?.isLate && timeInWords(row.attempt),
    matches && `${wording('similar')}: ${matches}. ${wording('copies-note')}`,
  ];
  return markup`<tr><td><a href="#student-${index}">${row.name}</a></td>
<td class="mark">${graded && wording('fraction', { points: graded.points, possible: task.points })}</td>
<td>${pictureOf(graded?.cover, wording('game'))}${notes.map((note) => note && markup`<p>${note}</p>`)}</td></tr>
`;
}
