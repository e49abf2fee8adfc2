import { readFile } from 'node:fs/promises';
import * as z from 'zod';
import { InputError } from '../../messages/index.ts';
import { say } from '../messages.ts';
import { codeOf, type Disk } from './disk.ts';
import { Turns } from './turns.ts';

export const VERSION = 1;

const version = z.literal(VERSION);
const time = z.number().refine((at) => !Number.isNaN(new Date(at).getTime()));

export const studioRecord = z.object({
  version,
  assignment: z.string(),
  /** The last part of the student link. */
  key: z.string().min(1),
  teacherSecret: z.string().min(1),
  due: time.optional(),
  /** What `--due` last said, so that starting with the same command again does not undo the teacher's change. */
  dueGiven: time.optional(),
  isReturned: z.boolean(),
  /** Where it last listened, and as which process. */
  run: z.object({ host: z.string(), port: z.number(), pid: z.number() }).optional(),
});

export const studentRecord = z.object({
  version,
  name: z.string(),
  code: z.string().min(1),
  token: z.string().min(1),
  joined: time,
  due: time.optional(),
  /** `writer` names the page that saved it. */
  draft: z.object({ revision: z.number(), at: time, size: z.number(), writer: z.string() }).optional(),
  stuck: z.object({ at: time, words: z.string() }).optional(),
  exhibited: z.string().optional(),
});

export type StudioRecord = Readonly<z.infer<typeof studioRecord>>;
export type StudentRecord = Readonly<z.infer<typeof studentRecord>>;

/** Nothing if there is no such file. */
export async function readText(file: string): Promise<string | undefined> {
  try {
    return await readFile(file, 'utf8');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

export async function readRecord<Value>(file: string, schema: z.ZodType<Value>): Promise<Value | undefined> {
  const text = await readText(file);
  if (text === undefined) return undefined;
  let json: unknown;
  try {
    json = JSON.parse(text);
    return schema.parse(json);
  } catch (error) {
    const isNewer = z.object({ version: z.number().gt(VERSION) }).safeParse(json).success;
    throw new InputError(say(isNewer ? 'newer' : 'damaged', { file }), { cause: error });
  }
}

/** A value and its JSON file. The value changes only once the file has. */
export class Kept<Value> {
  value: Value;
  private readonly disk: Disk;
  private readonly file: string;
  private readonly turns = new Turns();

  constructor(disk: Disk, file: string, value: Value) {
    [this.disk, this.file, this.value] = [disk, file, value];
  }

  change(change: (now: Value) => Value): Promise<void> {
    return this.turns.take(async () => {
      const next = change(this.value);
      await this.disk.write(this.file, `${JSON.stringify(next, undefined, 2)}\n`);
      this.value = next;
    });
  }
}
