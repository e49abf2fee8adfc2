import * as z from 'zod';
import { render, type Message } from '../../messages/index.ts';

function canBeSaid(message: Message): boolean {
  try {
    render(message);
    return true;
  } catch {
    return false;
  }
}

const [text, flag, points] = [z.string(), z.boolean(), z.number()];
const kind = z.enum(['scored', 'required', 'bonus']);
const message = z.custom<Message>(
  (given) => z.object({ key: text, english: text }).safeParse(given).success && canBeSaid(given as Message),
);
const time = z.number().refine((at) => !Number.isNaN(new Date(at).getTime()));

const task = z.object({
  id: text,
  title: text,
  note: text.optional(),
  points,
  items: z.array(z.object({ id: text, title: text, kind })),
  seed: z.number(),
  versions: z.object({ rubric: text, grader: text }),
});

const attempt = z.object({
  file: text,
  label: text,
  isLate: flag,
  sender: z.object({ id: text, prefix: text }).optional(),
  time: z.object({ at: time, source: text }).optional(),
  problem: message.optional(),
});

const mark = z.object({
  title: text,
  verdict: z.enum(['pass', 'fail', 'review']),
  points,
  pending: points,
  possible: points,
  message,
  evidence: z.object({ frame: z.number() }).optional(),
});
const verdict = mark.extend({ id: text, kind, hints: z.array(text), parts: z.array(mark).optional() });
const cell = verdict.extend({ byGrader: verdict, override: z.object({ reason: text }).optional(), isStale: flag });

const student = z.object({ key: text, name: text, attempts: z.array(attempt) });
const row = z.discriminatedUnion('status', [
  student.extend({ status: z.literal('missing'), attempt: z.never().optional() }),
  student.extend({ status: z.literal('waiting'), attempt }),
  student.extend({ status: z.literal('unreadable'), attempt, problem: message }),
  student.extend({
    status: z.literal('graded'),
    attempt,
    report: z.object({ advice: z.array(z.object({ message })), warnings: z.array(message) }),
    ms: z.number(),
    cover: text.optional(),
    pictures: z.array(z.object({ item: text, png: text })),
    cells: z.array(cell),
    points,
    pending: points,
    wholeMark: z.object({ sum: points, reason: text, isStale: flag }).optional(),
    isFinal: flag,
    comment: text,
    matches: z.array(z.object({ file: text })),
  }),
]);

/** As much of a class's `Marks` as the exports and grade books read. */
export const marksShape = z.object({
  task,
  due: text.refine((due) => !Number.isNaN(Date.parse(due))).optional(),
  rows: z.array(row),
  leftOut: z.array(text),
});
