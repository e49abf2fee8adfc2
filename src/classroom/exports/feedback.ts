import { render, rubricWords } from '../../messages/index.ts';
import { FRAMES_A_SECOND } from '../../runtime/index.ts';
import { unmetIn, type Cell, type GradedRow, type Marks, type Row } from '../marking/rows.ts';
import { markup, type Markup } from './markup.ts';
import { wording } from './messages.ts';
import { footerOf, listOf, pageOf, pictureOf } from './page.ts';
import {
  isCovered,
  outcomeOf,
  overrideInWords,
  statusOf,
  timeInWords,
  verdictInWords,
  wholeMarkInWords,
  worthOf,
} from './phrases.ts';

export function feedbackPage(row: Row, marks: Marks): string {
  return pageOf(
    wording('page-title', { title: rubricWords(marks.task.title), student: row.name }),
    feedbackOn(row, marks),
  );
}

/** It goes home with the student, so it names no classmate. */
export function feedbackOn(row: Row, { task, due }: Marks, anchor = 'feedback'): Markup {
  const graded = row.status === 'graded' ? row : undefined;
  const others = row.attempts.slice(1).map(({ label }) => label);
  const facts: [string, string | undefined][] = [
    [wording('file'), row.attempt?.label],
    [wording('handed-in'), row.attempt && timeInWords(row.attempt)],
    [wording('due'), due && wording('due-at', { at: Date.parse(due) })],
    [wording('other-attempts'), others.join(', ')],
  ];
  return markup`<article id="${anchor}">
<header><div><p class="soft">${rubricWords(task.title)}</p><h1>${row.name}</h1>
<p class="total">${graded ? wording('total', { points: graded.points, possible: task.points }) : statusOf(row)}</p>
<dl>${facts.map(([name, fact]) => fact && markup`<dt>${name}</dt><dd>${fact}</dd>`)}</dl></div>
${pictureOf(graded?.cover, wording('game'))}</header>
${row.status === 'unreadable' && markup`<p class="note">${render(row.problem)}</p>`}
${graded && findingsOf(graded)}
${footerOf(task)}</article>
`;
}

function findingsOf(row: GradedRow): Markup {
  const { isFinal, pending, comment, cells, report } = row;
  return markup`${!isFinal && markup`<p class="note">${wording('not-final', { pending })}</p>`}
${row.wholeMark && markup`<p class="note">${wholeMarkInWords(row)}</p>`}
${comment && markup`<h3>${wording('comment')}</h3><p class="note">${comment}</p>`}
${listOf(
  wording('unmet'),
  unmetIn(row).map(({ title }) => rubricWords(title)),
)}
<table><tr><th>${wording('item')}</th><th>${wording('points')}</th><th>${wording('seen')}</th></tr>
${cells.map((cell) => lineOf(cell, row))}</table>
${listOf(
  wording('advice'),
  report.advice.map(({ message }) => render(message)),
)}
${listOf(wording('warnings'), report.warnings.map(render))}`;
}

function markOf(cell: Cell, row: GradedRow): Markup {
  if (isCovered(cell, row)) return markup`<td class="mark soft">${wording('covered')}</td>`;
  return markup`<td class="mark ${outcomeOf(cell)}">${verdictInWords(cell)}<br>${worthOf(cell)}</td>`;
}

function lineOf(cell: Cell, row: GradedRow): Markup {
  const { title, parts, message, evidence, verdict, hints } = cell;
  const seen = parts?.map(
    (part) => `${rubricWords(part.title)} (${worthOf({ ...cell, ...part })}): ${render(part.message)}`,
  ) ?? [render(message)];
  const hint = verdict === 'fail' && hints[0];
  const png = row.pictures.find(({ item }) => item === cell.id)?.png;
  const picture = pictureOf(png, wording('moment', { seconds: (evidence?.frame ?? 0) / FRAMES_A_SECOND }));
  return markup`<tr><td>${rubricWords(title)}</td>${markOf(cell, row)}
<td>${picture}${seen.map((line) => markup`<p>${line}</p>`)}<p class="teacher">${overrideInWords(cell)}</p>
${hint && markup`<p class="soft">${wording('hint', { hint: rubricWords(hint) })}</p>`}</td></tr>
`;
}
