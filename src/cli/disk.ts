import { closeSync, fstatSync, mkdirSync, openSync, readSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, type Message } from '../messages/index.ts';
import { checkLimit } from '../project/index.ts';
import { say } from './messages.ts';

const CAUSES = new Map<unknown, Parameters<typeof say>[0]>([
  ['ENOENT', 'no-such-file'],
  ['EACCES', 'not-allowed'],
  ['EPERM', 'not-allowed'],
  ['EROFS', 'not-allowed'],
  ['EISDIR', 'is-a-folder'],
  ['ENOTDIR', 'is-a-file'],
  ['EEXIST', 'is-a-file'],
  ['ENOSPC', 'disk-full'],
]);

function problemIn(error: unknown): Message | undefined {
  if (error instanceof InputError) return error.reason;
  if (!(error instanceof Error && 'syscall' in error && 'code' in error)) return undefined;
  return say(CAUSES.get(error.code) ?? 'system-error', { code: String(error.code) });
}

/** Runs a step on a file or folder. If that cannot be used, the error names it and the cause. */
export function withFile<T>(file: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    throw aboutFile(file, error);
  }
}

export function aboutFile(file: string, error: unknown): unknown {
  const problem = problemIn(error);
  return problem ? new InputError(say('in-file', { file, problem }), { cause: error }) : error;
}

const CHUNK = 2 ** 20;

/** Reads in chunks, so that the limit on size also holds for a pipe, which has no size to ask for. */
export function readBytes(path: string): Uint8Array {
  const file = openSync(path, 'r');
  try {
    checkLimit('fileBytes', fstatSync(file).size);
    const chunks: Buffer[] = [];
    const chunk = Buffer.allocUnsafe(CHUNK);
    let size = 0;
    for (let count = readSync(file, chunk); count > 0; count = readSync(file, chunk)) {
      checkLimit('fileBytes', (size += count));
      chunks.push(Buffer.from(chunk.subarray(0, count)));
    }
    return new Uint8Array(Buffer.concat(chunks));
  } finally {
    closeSync(file);
  }
}

/** Makes the folders on the way, if need be. */
export function writeBytes(path: string, contents: Uint8Array | string): void {
  withFile(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  });
}
