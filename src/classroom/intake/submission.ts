import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { fingerprintOf, type Fingerprint } from '../../grader/index.ts';
import { InputError, type Message } from '../../messages/index.ts';
import { readProject } from '../../project/index.ts';
import { say } from '../messages.ts';
import type { HandIn } from './unpack.ts';

const DIGEST_LENGTH = 12;

/** What is known of a hand-in before it is played. Plain data. */
export interface Submission extends Omit<HandIn, 'read'> {
  /** It changes when the file does. */
  readonly digest: string;
  /** The name that is saved in the project. */
  readonly signed?: string;
  /** Of these two, a file that can be read has the first, and any other the second. */
  readonly print?: Fingerprint;
  readonly problem?: Message;
}

export function digestOf(bytes: Uint8Array): string {
  return bytesToHex(sha256(bytes)).slice(0, DIGEST_LENGTH);
}

export function submissionOf(handIn: HandIn): Submission {
  const { file, sender, time } = handIn;
  let digest = '';
  try {
    const bytes = handIn.read();
    digest = digestOf(bytes);
    const { project } = readProject(bytes);
    return { file, sender, time, digest, signed: project.student?.trim() || undefined, print: fingerprintOf(project) };
  } catch (error) {
    return { file, sender, time, digest, problem: problemOf(error) };
  }
}

/** Without the file's name, which stands beside it. */
export function problemOf(error: unknown): Message {
  if (!(error instanceof InputError)) return say('our-fault', { cause: String(error) });
  const { file, problem } = error.reason.params;
  return file !== undefined && typeof problem === 'object' ? problem : error.reason;
}

/** The shortest ending of each path that tells it from the others. It is the same wherever the class is kept. */
export function labelsOf(files: readonly string[]): Map<string, string> {
  const endingsOf = (file: string): string[] =>
    file.split(/[/\\]/).map((_, count, parts) => parts.slice(-count - 1).join('/'));
  const uses = new Map<string, number>();
  for (const ending of files.flatMap(endingsOf)) uses.set(ending, (uses.get(ending) ?? 0) + 1);
  return new Map(files.map((file) => [file, endingsOf(file).find((ending) => uses.get(ending) === 1) ?? file]));
}
