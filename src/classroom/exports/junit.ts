import { render } from '../../messages/index.ts';
import { unusedName } from '../../project/index.ts';
import { awaitsTeacher, type Cell, type Marks, type Row } from '../marking/rows.ts';
import { markup, type Markup } from './markup.ts';
import { wording } from './messages.ts';
import { outcomeOf, overrideInWords, statusOf, verdictInWords } from './phrases.ts';

interface Case {
  readonly name: string;
  readonly ending?: 'failure' | 'error' | 'skipped';
  readonly why: string;
}

function caseOf(cell: Cell): Case {
  const why = `${verdictInWords(cell)}: ${render(cell.message)} ${overrideInWords(cell)}`.trim();
  const endings = { pass: undefined, fail: 'failure', review: 'skipped', unearned: 'skipped' } as const;
  return { name: cell.id, why, ending: awaitsTeacher(cell) && !cell.parts ? 'skipped' : endings[outcomeOf(cell)] };
}

function suiteOf(row: Row, name: string): Markup {
  const why = row.status === 'unreadable' ? render(row.problem) : statusOf(row);
  const cases: Case[] =
    row.status === 'graded' ? row.cells.map(caseOf) : [{ name: wording('read-project'), ending: 'error', why }];
  const count = (ending: Case['ending']): number => cases.filter((each) => each.ending === ending).length;
  const lines = cases.map(({ name: item, ending, why: reason }) => {
    const body = ending && markup`<${ending} message="${reason}">${reason}</${ending}>`;
    return markup`    <testcase classname="${name}" name="${item}" time="0">${body}</testcase>\n`;
  });
  const counts = markup`failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}"`;
  const seconds = row.status === 'graded' ? row.ms / 1000 : 0;
  return markup`  <testsuite name="${name}" tests="${cases.length}" ${counts} time="${seconds}">\n${lines}  </testsuite>\n`;
}

/** A suite for each student, and a case for each item. */
export function junitOf({ task, rows }: Marks): string {
  const taken = new Set<string>();
  const suites = rows.map((row) => {
    const name = unusedName(row.name, taken);
    taken.add(name);
    return suiteOf(row, name);
  });
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="${task.title}">\n${suites}</testsuites>\n`
    .source;
}
