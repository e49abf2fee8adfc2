import { COPY_LIKENESS, likeness, type Fingerprint } from '../../grader/index.ts';
import type { Student } from '../intake/students.ts';
import type { Submission } from '../intake/submission.ts';
import type { Task } from './task.ts';

/** Stands in a match for any of the assignment's own solutions. */
export const SAMPLE = 'sample';

/** In a smaller class, what most students share may well be one copied program. */
const FEWEST_FOR_COMMON = 8;
/** Beyond what most of the class has, two programs must share this many pieces, and this much of the shorter one. */
const BEYOND_COMMON = { pieces: 6, share: 0.5 };

export interface Match {
  /** A classmate's file, or `SAMPLE`. */
  readonly file: string;
  readonly print: Fingerprint;
  readonly likeness: number;
}

/** By file, the closest first. */
export type Matches = ReadonlyMap<string, readonly Match[]>;

export function joined(...prints: readonly (Fingerprint | undefined)[]): Fingerprint {
  const all = (key: keyof Fingerprint): number[] => [...new Set(prints.flatMap((print) => print?.[key] ?? []))];
  return { shapes: all('shapes'), details: all('details') };
}

function piecesOf({ shapes, details }: Fingerprint): number[] {
  return [...new Set([...shapes, ...details])];
}

/** Each student has one vote, or handing a program in many times would make it everyone's. */
function commonTo(submissions: readonly Submission[]): Set<number> {
  const byStudent = new Map<string, Fingerprint>();
  for (const { file, sender, signed, print } of submissions) {
    const student = sender?.id ?? signed ?? file;
    if (print) byStudent.set(student, joined(byStudent.get(student), print));
  }
  const prints = [...byStudent.values()];
  const counts = new Map<number, number>();
  if (prints.length < FEWEST_FOR_COMMON) return new Set();
  for (const piece of prints.flatMap(piecesOf)) counts.set(piece, (counts.get(piece) ?? 0) + 1);
  return new Set([...counts].flatMap(([piece, count]) => (count > prints.length / 2 ? piece : [])));
}

/** Compares every file with the samples and with every other. It is the slow part, and knows nothing of students. */
export function compareAll(submissions: readonly Submission[], task: Task, demonstration?: Fingerprint): Matches {
  const given = joined(task.starter, demonstration);
  const readable = submissions.flatMap(({ file, print }) => (print ? { file, print, matches: [] as Match[] } : []));
  const usual = new Set([...commonTo(submissions), ...piecesOf(given)]);
  const goesBeyondUsual = (...prints: [Fingerprint, Fingerprint]): boolean => {
    const [a = [], b = []] = prints.map((print) => piecesOf(print).filter((piece) => !usual.has(piece)));
    const shared = a.length + b.length - new Set([...a, ...b]).size;
    return shared >= Math.max(BEYOND_COMMON.pieces, BEYOND_COMMON.share * Math.min(a.length, b.length));
  };
  readable.forEach((own, index) => {
    const samples = task.samples.map((print) => ({ file: SAMPLE, print, likeness: likeness(own.print, print, given) }));
    const [closest] = samples.toSorted((a, b) => b.likeness - a.likeness);
    if (closest && closest.likeness >= COPY_LIKENESS) own.matches.push(closest);
    for (const other of readable.slice(0, index)) {
      const alike = likeness(own.print, other.print, given);
      if (alike < COPY_LIKENESS || !goesBeyondUsual(own.print, other.print)) continue;
      own.matches.push({ file: other.file, print: other.print, likeness: alike });
      other.matches.push({ file: own.file, print: own.print, likeness: alike });
    }
  });
  return new Map(readable.map(({ file, matches }) => [file, matches.toSorted((a, b) => b.likeness - a.likeness)]));
}

/** A student's own attempts are no copies of each other. Of a classmate's that match, the first stands for all. */
export function betweenStudents(matches: Matches, students: readonly Student[]): Matches {
  const own = new Map<string, string[]>();
  for (const { attempts } of students) {
    const files = attempts.map(({ file }) => file);
    for (const file of files) own.set(file, [...(own.get(file) ?? []), ...files]);
  }
  const withClassmates = (file: string, all: readonly Match[]): Match[] => {
    const matched = new Set(all.map((match) => match.file));
    const standsFor = (other: string): string => own.get(other)?.find((each) => matched.has(each)) ?? other;
    return all.filter((match) => !own.get(file)?.includes(match.file) && standsFor(match.file) === match.file);
  };
  return new Map([...matches].map(([file, all]) => [file, withClassmates(file, all)]));
}
