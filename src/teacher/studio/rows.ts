import { claimsOn, keyOf, rowOf, studioSender, type Decisions, type Row, type Task } from '../../classroom/index.ts';
import type { Enrolled, Work } from '../../studio-protocol/index.ts';

/** A student, and the work of theirs that a row is to show. */
export interface Entry {
  readonly student: Enrolled;
  readonly work: Work | undefined;
}

/**
 * A row for each student of a studio, and for whoever else is on the class list. The list gives a row its name and key,
 * for the grade book. Its decisions stay the studio's student's, whom the server knows.
 */
export function rowsOf(
  entries: readonly Entry[],
  listed: ReadonlyMap<string, Listed>,
  decisions: Decisions,
  task: Task,
): [Row, Enrolled?][] {
  const rows = entries.map(({ student, work }): [Row, Enrolled] => {
    const { name, id } = student;
    const { attempts = [], outcome, matches = [] } = work ?? {};
    const own = { key: studioSender(name, id).id, name, isListed: false, attempts };
    const row = rowOf(own, outcome, new Map([[attempts[0]?.file ?? '', matches]]), decisions, task);
    const entry = listed.get(id);
    return [entry ? { ...row, key: keyOf(entry), name: entry.name, isListed: true } : row, student];
  });
  const keys = new Set(rows.map(([{ key }]) => key));
  const absent = decisions.classList.filter((entry) => !keys.has(keyOf(entry)));
  return [
    ...rows,
    ...absent.map((entry): [Row] => [
      { key: keyOf(entry), name: entry.name, isListed: true, attempts: [], status: 'missing' },
    ]),
  ];
}

type Listed = Decisions['classList'][number];

/** As in `blockstage grade`, a namesake who has handed in nothing takes nobody's place on the list. */
export function placesOnList(
  classList: readonly Listed[],
  students: readonly { id: string; name: string; hasHandedIn: boolean }[],
): Map<string, Listed> {
  return new Map([
    ...claimsOn(classList, students),
    ...claimsOn(
      classList,
      students.filter(({ hasHandedIn }) => hasHandedIn),
    ),
  ]);
}
