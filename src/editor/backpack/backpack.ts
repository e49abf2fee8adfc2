import { signal } from '@preact/signals';
import { readSprite, writeSprite, type Sprite } from '../../project/index.ts';
import { dismissToast, explain, tell, toast } from '../../ui/index.ts';
import { asSprite, type Parcel } from '../edits/carrying.ts';
import { newId } from '../edits/ids.ts';
import { FORMAT, using, type Keepsake } from '../storage/database.ts';
import { text } from './messages.ts';

/** Stands for the backpack where a sprite's id would. */
export const BACKPACK = 'backpack';

/** Counts the changes that this page has made to it. */
export const changes = signal(0);

async function change(job: Parameters<typeof using<unknown>>[0], done: () => void): Promise<void> {
  try {
    await using(job);
    changes.value++;
    done();
  } catch (error) {
    await tell(text('failed'), [explain(error)]);
  }
}

function keep(kind: Keepsake['kind'], sprite: Sprite): Promise<void> {
  const keepsake = { format: FORMAT, id: newId(), kind, savedAt: Date.now(), file: writeSprite(sprite) };
  return change(
    (database) => database.put('backpack', keepsake),
    () => toast(text('kept')),
  );
}

export function keepScripts(parcel: Parcel): Promise<void> {
  return keep('scripts', asSprite(parcel));
}

export function keepSprite(sprite: Sprite): Promise<void> {
  return keep('sprite', sprite);
}

export function takeOut(keepsake: Keepsake): Promise<void> {
  const putBack = (): void => void change((database) => database.put('backpack', keepsake), dismissToast);
  return change(
    (database) => database.delete('backpack', keepsake.id),
    () => toast(text('removed'), { label: text('undo'), run: putBack }),
  );
}

/** The latest first. */
export async function listBackpack(): Promise<{ keepsake: Keepsake; sprite: Sprite }[]> {
  const all = await using((database) => database.getAll('backpack'));
  return all
    .filter(({ format }) => format <= FORMAT)
    .toSorted((a, b) => b.savedAt - a.savedAt)
    .map((keepsake) => ({ keepsake, sprite: readSprite(keepsake.file).sprite }));
}
