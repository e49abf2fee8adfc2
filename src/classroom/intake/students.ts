import type { Decisions } from '../marking/decisions.ts';
import { claimsOn, findListed, isSameName, keyOf, type Listed } from './class-list.ts';
import { isOfStudio } from './sender.ts';
import { labelsOf, type Submission } from './submission.ts';

export interface Attempt extends Submission {
  /** How the teacher's decisions name this file. */
  readonly label: string;
  readonly isLate: boolean;
}

export interface Student {
  readonly key: string;
  readonly name: string;
  readonly isListed: boolean;
  /** The one that counts comes first. A student who is missing has none. */
  readonly attempts: readonly Attempt[];
}

/** The decisions that say whose a file is, and which one counts. */
export type Sorting = Pick<Decisions, 'classList' | 'owners' | 'chosen' | 'due'>;

type Owner = Omit<Student, 'attempts'>;

/** Sorts files to students, in the order of the files, and then adds whoever is missing. */
export function studentsOf(submissions: readonly Submission[], decisions: Sorting): Student[] {
  const labels = labelsOf(submissions.map(({ file }) => file));
  const students = new Map<string, Owner & { attempts: Attempt[] }>();
  const enter = (owner: Owner): Attempt[] => {
    if (!students.has(owner.key)) students.set(owner.key, { ...owner, attempts: [] });
    return students.get(owner.key)!.attempts;
  };
  // Anyone can type a name into a studio, so it never makes one student's file another's attempt.
  const typed = submissions.flatMap(({ sender }) => (sender && isOfStudio(sender) ? sender : []));
  const claims = claimsOn(decisions.classList, typed);
  for (const submission of submissions) {
    const attempt = { ...submission, label: labels.get(submission.file)!, isLate: isLate(submission, decisions.due) };
    for (const owner of ownersOf(attempt, decisions, submissions, claims)) enter(owner).push(attempt);
  }
  for (const listed of decisions.classList) enter(fromList(listed));
  return [...students.values()].map((student) => ({ ...student, attempts: bestFirst(student.attempts, decisions) }));
}

/** Canvas knows the student's own deadline, and the times in its zip are those of the download. */
function isLate({ sender, time }: Submission, due: string | undefined): boolean {
  return sender?.canvas?.isLate ?? (due !== undefined && time !== undefined && time.at > Date.parse(due));
}

function fromList(listed: Listed): Owner {
  return { key: keyOf(listed), name: listed.name, isListed: true };
}

function ownersOf(
  attempt: Attempt,
  { owners, classList }: Sorting,
  all: readonly Submission[],
  claims: ReadonlyMap<string, Listed>,
): Owner[] {
  const { label, sender, signed } = attempt;
  const named = (name: string): Owner => {
    const listed = classList.find((each) => each.name === name) ?? findListed(name, classList);
    return listed ? fromList(listed) : { key: keyOf({ name }), name, isListed: false };
  };
  const given = owners.find(({ file }) => file === label);
  if (given) return [...new Map(given.names.map(named).map((owner) => [owner.key, owner])).values()];
  if (sender && isOfStudio(sender)) {
    const listed = claims.get(sender.id);
    return [listed ? fromList(listed) : { key: sender.id, name: sender.name, isListed: false }];
  }
  if (sender) return sendersOf(sender, signed, classList, all);

  const stem = label.replace(/(?<=.)(\.(sb[23]?|sprite[23]|zip|json))+$/i, '');
  const [bySignature, byFile] = [signed === undefined ? undefined : named(signed), findListed(stem, classList)];
  if (bySignature && (bySignature.isListed || !byFile)) return [bySignature];
  // `Scratch Project.sb3` and `Scratch Project(1).sb3` are probably two students.
  return [byFile ? fromList(byFile) : { key: `file:${label}`, name: stem, isListed: false }];
}

function sendersOf(
  { id, name }: NonNullable<Submission['sender']>,
  signed: string | undefined,
  classList: readonly Listed[],
  all: readonly Submission[],
): Owner[] {
  const members = classList.filter(({ group }) => group !== undefined && isSameName(name, group));
  const byId = members.length > 0 ? members : classList.filter((listed) => listed.id === id);
  if (byId.length > 0) return byId.map(fromList);
  const system = id.slice(0, id.indexOf(':'));
  const listed = findListed(name, classList);
  const hasNamesake = all.some(({ sender }) => sender?.name === name && sender.id !== id);
  if (listed && !listed.id?.startsWith(system) && !hasNamesake) return [fromList(listed)];
  return [
    { key: id, name: system === 'canvas' && signed && isSameName(name, signed) ? signed : name, isListed: false },
  ];
}

function bestFirst(attempts: readonly Attempt[], { chosen }: Sorting): Attempt[] {
  const merits: ((attempt: Attempt) => number | boolean)[] = [
    ({ label }) => chosen.lastIndexOf(label),
    ({ problem }) => !problem,
    ({ isLate }) => !isLate,
    ({ sender, time }) => sender?.canvas?.upload ?? time?.at ?? 0,
    (attempt) => attempts.indexOf(attempt),
  ];
  return attempts.toSorted((a, b) => merits.map((merit) => Number(merit(b)) - Number(merit(a))).find(Boolean) ?? 0);
}
