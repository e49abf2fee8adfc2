import { InputError, type Message } from '../messages/index.ts';
import { openArchive } from './archive.ts';
import { isList, isObject } from './json.ts';
import { say } from './messages.ts';
import type { Project } from './model.ts';
import { Repairs } from './repairs.ts';
import { convertSb2 } from './sb2/convert.ts';
import { withModernCostumes } from './sb2/costumes.ts';
import { readSb3 } from './sb3/read-project.ts';

/** Opens an .sb3 or .sb2. Whatever is sound is loaded, and each repair is a warning. Throws `InputError` if nothing is. */
export function readProject(bytes: Uint8Array): { project: Project; warnings: Message[] } {
  const archive = openArchive(bytes, 'project');
  const repairs = new Repairs();
  const json = isObject(archive.json) ? archive.json : {};
  const isScratch2 = 'objName' in json;
  if (!isScratch2 && !(isList(json.targets) && json.targets.some(isObject))) throw new InputError(say('no-targets'));
  const project = readSb3(isScratch2 ? convertSb2(json, repairs) : json, { archive, repairs, blockCount: 0 });
  return { project: isScratch2 ? withModernCostumes(project, archive) : project, warnings: repairs.list() };
}
