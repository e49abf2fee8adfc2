import { checkLimit, emptyCostume, type Costume } from '../../project/index.ts';
import { bytesOf, explain, tell, toast } from '../../ui/index.ts';
import { addItems, replaceItem, type Item, type Shelf } from '../edits/assets.ts';
import { patch } from '../edits/sharing.ts';
import { targetOf, updateTarget } from '../edits/targets.ts';
import { chooseCostumes, chooseSounds } from '../library/choose.tsx';
import { editWithAssets, liveActor, runtime } from '../state/live.ts';
import { mediaReady } from '../state/media.ts';
import { amend, edit, project } from '../state/store.ts';
import { message, text } from './messages.ts';

type Noun = 'costume' | 'backdrop' | 'sound';

export function nounFor({ targetId, kind }: Shelf): Noun {
  if (kind === 'sounds') return 'sound';
  return targetId === project.peek().stage.id ? 'backdrop' : 'costume';
}

/** Puts a costume on, on the stage as well. */
export function wear(targetId: string, index: number): void {
  // The runtime takes over only what an edit changes, so the project must first know what scripts have done.
  for (const currentCostume of [liveActor(targetId)?.costumeIndex ?? index, index]) {
    amend((before) => updateTarget(before, targetId, (target) => patch(target, { currentCostume })));
  }
}

export async function add(shelf: Shelf, items: readonly Item[], at?: number): Promise<void> {
  const [first] = items;
  if (!first) return;
  const index = at ?? targetOf(project.peek(), shelf.targetId)[shelf.kind].length;
  await editWithAssets(message('added', { name: first.name }), (before) => addItems(before, shelf, items, at));
  if (shelf.kind === 'costumes') wear(shelf.targetId, index);
}

export async function addFromLibrary(shelf: Shelf): Promise<void> {
  const noun = nounFor(shelf);
  await add(shelf, await (noun === 'sound' ? chooseSounds() : chooseCostumes(noun)));
}

/** Puts a painted costume or an edited sound in the place of what it was made from. */
export function replace(shelf: Shelf, index: number, item: Item, gesture?: string): void {
  const old = targetOf(project.peek(), shelf.targetId)[shelf.kind][index];
  if (!old) return;
  const label = message(shelf.kind === 'sounds' ? 'changed' : 'painted', { name: old.name });
  edit(label, (before) => replaceItem(before, shelf, index, item), { gesture });
  runtime.peek()?.media.forget(old);
}

export function blankCostume(noun: Noun): Costume {
  return emptyCostume(text('blank-name', { noun }));
}

export async function addMadeSound(shelf: Shelf, how: 'makeSound' | 'recordSound'): Promise<void> {
  try {
    const sound = await (await import('../sound-editor/index.ts'))[how]();
    if (sound) await add(shelf, [sound]);
  } catch (error) {
    toast(explain(error));
  }
}

/** Adds the files that can be used, and says what is wrong with the rest. */
export async function addFromFiles(shelf: Shelf, files: readonly File[]): Promise<void> {
  const media = await mediaReady();
  const items: Item[] = [];
  const problems: string[] = [];
  for (const file of files) {
    try {
      checkLimit('fileBytes', file.size);
      const bytes = await bytesOf(file);
      items.push(
        shelf.kind === 'sounds' ? media.soundFromFile(file.name, bytes) : media.costumeFromFile(file.name, bytes),
      );
    } catch (error) {
      problems.push(explain(error));
    }
  }
  await add(shelf, items);
  if (problems.length > 0) await tell(text('not-added'), problems);
}
