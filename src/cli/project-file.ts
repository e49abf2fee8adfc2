import { statSync } from 'node:fs';
import { basename, dirname, extname, resolve } from 'node:path';
import { InputError, render, type Message } from '../messages/index.ts';
import { readProject, writeSb3, type Project } from '../project/index.ts';
import { readBytes, withFile, writeBytes } from './disk.ts';
import { say, wording } from './messages.ts';
import { nodeHost } from './node-host.ts';
import { printNote } from './output.ts';

/** Reads an .sb3, an .sb2, or a text project by its folder or its project.yaml. Errors name the path. */
export async function readProjectAt(path: string): Promise<{ project: Project; warnings: Message[] }> {
  const isFolder = withFile(path, () => statSync(path).isDirectory());
  if (!isFolder && basename(path) !== 'project.yaml') return withFile(path, () => readProject(readBytes(path)));
  const { readFolder } = await import('./folder.ts');
  const folder = isFolder ? path : dirname(path);
  return { project: withFile(folder, () => readFolder(folder)), warnings: [] };
}

/** Writes an .sb3, a playable page or a text folder, as the name's ending says. */
export async function writeProjectAt(path: string, project: Project): Promise<void> {
  const isFolder =
    /[/\\]$/.test(path) || withFile(path, () => statSync(path, { throwIfNoEntry: false })?.isDirectory());
  const ending = extname(path).toLowerCase();
  if (isFolder || !/^\.[a-z]\w*$/.test(ending)) {
    const { writeFolder } = await import('./folder.ts');
    writeFolder(path, project);
  } else if (ending === '.sb3') {
    writeBytes(path, writeSb3(project));
  } else if (ending === '.html' || ending === '.htm') {
    const { exportGame } = await import('../player/index.ts');
    writeBytes(path, await exportGame(project, titleOf(path), nodeHost));
  } else {
    throw new InputError(say('in-file', { file: path, problem: say('unknown-ending', { ending }) }));
  }
  printNote(wording('wrote', { file: path }));
}

/** The name of a file or folder, without its ending. */
export function titleOf(path: string): string {
  return basename(resolve(path), extname(path));
}

export function printWarnings(warnings: readonly (Message | string)[]): void {
  for (const each of warnings)
    printNote(wording('warning', { problem: typeof each === 'string' ? each : render(each) }));
}
