import { statSync } from 'node:fs';
import type { Command } from 'commander';
import { isZip, readProject, writeSb3 } from '../../project/index.ts';
import { checkFileSize, StudioClient, type Pass, type Receipt, type Standing } from '../../studio-protocol/index.ts';
import { aboutFile, readBytes, withFile } from '../disk.ts';
import { wording as general } from '../messages.ts';
import { printJson, printLine } from '../output.ts';
import { readProjectAt } from '../project-file.ts';
import { link } from '../collecting/link.ts';
import { wording } from '../collecting/messages.ts';

interface Options {
  readonly name?: string;
  readonly code?: string;
  readonly json?: boolean;
}

interface Accepted {
  readonly name: string;
  readonly code: string;
  readonly receipt: Receipt;
}

export function define(command: Command): void {
  command
    .description(wording('about-hand-in'))
    .argument('<STUDENT_URL>', wording('about-link'), link)
    .argument('<FILE>', general('about-project'))
    .option('--name <NAME>', wording('about-name'))
    .option('--code <CODE>', wording('about-code'))
    .option('--json', general('about-json'))
    .action(handIn);
}

async function handIn(url: string, file: string, options: Options, command: Command): Promise<void> {
  if (options.name === undefined && options.code === undefined) command.error(wording('who-is-it'));
  const bytes = await fileAt(file);
  const { name, code, receipt } = await send(url, bytes, options).catch((error: unknown) => {
    throw aboutFile(file, error);
  });
  const { at, digest } = receipt;
  if (options.json) return printJson({ student: name, code, file: receipt.file, handedIn: new Date(at), digest });
  printLine(wording('receipt', { name, at, digest }));
  printLine(wording('code', { code }));
}

/** A project that opens. One that is a zip already goes byte for byte. */
async function fileAt(path: string): Promise<Uint8Array> {
  const isFile = withFile(path, () => statSync(path).isFile());
  const bytes = isFile ? withFile(path, () => readBytes(path)) : undefined;
  if (!bytes || !isZip(bytes)) return writeSb3((await readProjectAt(path)).project);
  withFile(path, () => readProject(bytes));
  return bytes;
}

async function send(url: string, bytes: Uint8Array, { name = '', code }: Options): Promise<Accepted> {
  checkFileSize(bytes.length);
  const door = new StudioClient(url);
  if (code === undefined) return door.ask('POST', `join-and-hand-in?${new URLSearchParams({ name })}`, bytes);
  const own = new StudioClient(url, (await door.ask<Pass>('POST', 'sign-in', { code })).token);
  const standing = await own.ask<Standing>('GET', 'me');
  return { name: standing.name, code: standing.code, receipt: await own.ask('POST', 'me/hand-ins', bytes) };
}
