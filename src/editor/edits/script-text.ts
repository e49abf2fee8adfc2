import type { Project, Target } from '../../project/index.ts';
import { namesUsed, parseScripts, printScripts } from '../../text/index.ts';
import type { Parcel } from './carrying.ts';
import { declare, inScope } from './references.ts';
import { targetOf } from './targets.ts';

export function textOfParcel(project: Project, target: Target, { scripts, comments }: Parcel): string {
  return printScripts(project, { ...target, scripts, comments }).trim();
}

/** Reads blocks that are written as text. Throws an `InputError` that names the line of a mistake. */
export function parcelOfText(project: Project, target: Target, written: string): Parcel {
  // `(score)` is a variable only if there is one, so those that the text picks from menus count as made.
  let known = project;
  for (const { kind, name } of namesUsed({ text: written, file: target.name })) {
    const isNew = !inScope(known, targetOf(known, target.id), kind).some((each) => each.name === name);
    if (isNew) known = declare(known, known.stage.id, kind, { id: `pasted-${kind}-${name}`, name });
  }
  const { scripts, comments } = parseScripts(written, known, targetOf(known, target.id));
  return { scripts, comments, variables: [], lists: [] };
}
