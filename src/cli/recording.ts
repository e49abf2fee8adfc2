import * as z from 'zod';
import { InputError, type Message } from '../messages/index.ts';
import { checkLimit, decodeText } from '../project/index.ts';
import { keyNamed, type RecordedInput } from '../runtime/index.ts';
import { say } from './messages.ts';

const frame = z.int().nonnegative();
const value = z.union([z.string(), z.number(), z.boolean()]);
const text = value.transform(String);
const key = text
  .transform((name) => (name.length > 1 ? name.trim().replaceAll(/\s+/g, ' ').toLowerCase() : name))
  .refine((name) => keyNamed(name) !== undefined);

const ENTRIES: Readonly<Record<string, z.ZodType<RecordedInput>>> = {
  key: z.strictObject({ frame, key, down: z.boolean() }),
  mouse: z.strictObject({ frame, mouse: z.tuple([z.number(), z.number()]), down: z.boolean().optional() }),
  answer: z.strictObject({ frame, answer: text }),
  control: z.strictObject({ frame, control: text, value }),
};

/** Reads the keys, clicks, answers and controls that `run --input` plays. */
export function readRecording(bytes: Uint8Array): RecordedInput[] {
  checkLimit('programBytes', bytes.length);
  return recordingOf(parseJson(decodeText(bytes)));
}

export function recordingOf(json: unknown): RecordedInput[] {
  if (!Array.isArray(json)) throw new InputError(say('recording-list'));
  return json.map((entry: unknown, index) => {
    const refuse = (problem: Message): InputError => new InputError(say('in-entry', { number: index + 1, problem }));
    const names = typeof entry === 'object' && entry !== null ? Object.keys(entry) : [];
    const [only, ...others] = Object.entries(ENTRIES).filter(([kind]) => names.includes(kind));
    if (!only || others.length > 0) throw refuse(say('entry-kind'));
    const [kind, schema] = only;
    const parsed = schema.safeParse(entry);
    if (!parsed.success) throw refuse(explain(parsed.error.issues, kind));
    return parsed.data;
  });
}

function parseJson(written: string): unknown {
  try {
    return JSON.parse(written);
  } catch (error) {
    // A word processor or a chat window curls the quotes, hardens the spaces and adds fences.
    const straightened = written
      .replace(/[“”„]/g, '"')
      .replaceAll('\u00a0', ' ')
      .replace(/^```\w*/gm, '');
    if (straightened !== written) return parseJson(straightened);
    const cause = (error as Error).message.replace(/position (\d+).*/, (_, position: string) => {
      return `line ${written.slice(0, Number(position)).split('\n').length}`;
    });
    throw new InputError(say('recording-json', { cause }), { cause: error });
  }
}

/** A misspelt name comes first, since it is why the right one is missing. */
function explain(issues: readonly z.core.$ZodIssue[], kind: string): Message {
  const extra = issues.find((issue) => issue.code === 'unrecognized_keys');
  if (extra) return say('entry-extra', { name: extra.keys[0] ?? '', kind });
  const name = String(issues[0]?.path[0]);
  const hasOwnMessage = name === 'frame' || name === 'key' || name === 'down' || name === 'mouse';
  return hasOwnMessage ? say(`entry-${name}`) : say('entry-text', { name });
}
