import type { Signature } from '../../project/index.ts';
import { showDialog } from '../../ui/index.ts';
import { changeCustomBlock, customBlocksOf, definitionOf, partsOf } from '../edits/custom-blocks.ts';
import { newId } from '../edits/ids.ts';
import type { Point } from '../edits/places.ts';
import { changeScripts } from '../edits/scripts.ts';
import { edit, target } from '../state/store.ts';
import { CustomBlockDialog } from './custom-block-dialog.tsx';
import { message } from './messages.ts';

function ask(initial?: Signature): Promise<Signature | undefined> {
  const taken = customBlocksOf(target.peek()).filter((other) => other !== initial);
  return showDialog<Signature>((close) => (
    <CustomBlockDialog initial={initial} taken={taken.map(({ code }) => code)} close={close} />
  ));
}

function nameOf(signature: Signature): string {
  return partsOf(signature)
    .map((part) => part.text)
    .join(' ');
}

/** Gives the id of the new definition. */
export async function makeCustomBlock(at: Point): Promise<string | undefined> {
  const signature = await ask();
  if (!signature) return undefined;
  const definition = definitionOf(signature, newId());
  const changes = { put: [{ ...at, blocks: [definition] as const }], removed: [] };
  edit(message('made', { name: nameOf(signature) }), (project) => changeScripts(project, target.peek().id, changes));
  return definition.id;
}

export async function editCustomBlock(before: Signature): Promise<void> {
  const after = await ask(before);
  if (!after) return;
  edit(message('changed', { name: nameOf(before) }), (project) =>
    changeCustomBlock(project, target.peek().id, before, after),
  );
}
