import { InputError, type Message } from '../messages/index.ts';
import { openArchive } from './archive.ts';
import { isList, isObject } from './json.ts';
import { say } from './messages.ts';
import type { Project } from './model.ts';
import { Repairs } from './repairs.ts';
import { readSb3 } from './sb3/read-project.ts';

/** Opens a project file. Whatever is sound is loaded, and each repair is a warning. Throws `InputError` if nothing is. */
export function readProject(bytes: Uint8Array): { project: Project; warnings: Message[] } {
  const archive = openArchive(bytes, 'project');
  const { json } = archive;
  if (!isObject(json) || !isList(json.targets) || !json.targets.some(isObject)) throw new InputError(say('no-targets'));
  const repairs = new Repairs();
  const project = readSb3(json, { archive, repairs, blockCount: 0 });
  return { project, warnings: repairs.list() };
}
