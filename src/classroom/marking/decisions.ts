import * as z from 'zod';
import { InputError } from '../../messages/index.ts';
import { say } from '../messages.ts';

const VERSION = 1;

/** An override of this item sets the mark itself, in place of the items' sum. No rubric can have the id. */
export const WHOLE_MARK = '';

/** Whose work a decision is about, and which file the teacher had in front of them. */
const subject = { student: z.string(), file: z.string(), digest: z.string() };

const override = z.object({
  ...subject,
  item: z.string(),
  verdict: z.enum(['pass', 'fail']),
  /** Without it, a pass has all of the item's points and a failure none, even if the rubric's points change. */
  points: z.number().min(0).optional(),
  reason: z.string().default(''),
});

const schema = z.object({
  version: z.literal(VERSION),
  assignment: z.string(),
  due: z
    .string()
    .refine((text) => !Number.isNaN(Date.parse(text)))
    .optional(),
  classList: z
    .array(z.object({ name: z.string(), id: z.string().optional(), group: z.string().optional() }))
    .default([]),
  owners: z.array(z.object({ file: z.string(), names: z.array(z.string()).min(1) })).default([]),
  /** The attempts that the teacher picked to count. */
  chosen: z.array(z.string()).default([]),
  /** Files that the teacher marks item by item if the grader cannot. */
  byHand: z.array(z.string()).default([]),
  overrides: z.array(override).default([]),
  comments: z.array(z.object({ ...subject, text: z.string() })).default([]),
  /** The fingerprint of what was shown in class, which is nobody's copy. */
  demonstration: z
    .object({ shapes: z.array(z.number()).readonly(), details: z.array(z.number()).readonly() })
    .optional(),
});

/** All that a teacher decides about a class. It holds no result, so it outlasts any regrade. */
export type Decisions = Readonly<z.infer<typeof schema>>;
export type Override = Readonly<z.infer<typeof override>>;
export type Subject = Pick<Override, keyof typeof subject>;

export function noDecisions(assignment: string): Decisions {
  return schema.parse({ version: VERSION, assignment });
}

export function parseDecisions(text: string, assignment: string): Decisions {
  const decisions = checkedDecisions(parseJson(text));
  if (decisions.assignment === assignment) return decisions;
  throw new InputError(say('other-assignment', { theirs: decisions.assignment, ours: assignment }));
}

/** For what a file or a browser has kept, which another release may have written. */
export function checkedDecisions(kept: unknown): Decisions {
  if (z.object({ version: z.number().gt(VERSION) }).safeParse(kept).success) {
    throw new InputError(say('newer-decisions'));
  }
  const { data, error } = schema.safeParse(kept);
  if (data) return data;
  const place = error.issues[0]?.path.join('.');
  throw new InputError(place && place !== 'version' ? say('bad-decision', { place }) : say('not-decisions'));
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A decision follows its student to a new file, and its file to a new name for the student. */
export function isAbout(decision: Subject, { student, file }: Subject): boolean {
  return decision.student === student || decision.file === file;
}

/** Without a `change`, the grader's verdict stands again. */
export function withOverride(
  decisions: Decisions,
  about: Subject,
  item: string,
  change?: Pick<Override, 'verdict' | 'points' | 'reason'>,
): Decisions {
  const others = decisions.overrides.filter((each) => each.item !== item || !isAbout(each, about));
  return { ...decisions, overrides: change ? [...others, { ...change, ...about, item }] : others };
}

export function withComment(decisions: Decisions, about: Subject, text: string): Decisions {
  const others = decisions.comments.filter((each) => !isAbout(each, about));
  return { ...decisions, comments: text.trim() ? [...others, { ...about, text }] : others };
}
