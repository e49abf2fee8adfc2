import { InputError } from '../messages/index.ts';
import type { Costume, Sound, Sprite } from '../project/index.ts';
import { costumesOf, soundOf, spriteOf } from './assets.ts';
import { covers } from './catalogue/covers.ts';
import { backdrops, sounds, sprites } from './catalogue/index.ts';
import type { Drawings, LibraryItem } from './item.ts';
import { message } from './messages.ts';
import { nameOf } from './names.ts';

function find<Found extends { item: LibraryItem }>(entries: readonly Found[], id: string): Found {
  const found = entries.find(({ item }) => item.id === id);
  if (!found) throw new InputError(message('no-such-item', { id }));
  return found;
}

async function loadDrawings(id: string): Promise<Drawings> {
  const backdrop = backdrops.find(({ item }) => item.id === id);
  return backdrop ? { [nameOf(backdrop.item)]: await backdrop.make() } : find(sprites, id).make();
}

/** A sprite's costumes, or a backdrop as one costume. */
export async function loadCostumes(id: string): Promise<Costume[]> {
  return costumesOf(await loadDrawings(id));
}

export async function loadSound(id: string): Promise<Sound> {
  const { item, make } = find(sounds, id);
  return soundOf(nameOf(item), await make());
}

/** A sprite in the middle of the stage. Whoever adds it to a project makes its id, name and layer unique there. */
export async function loadSprite(id: string): Promise<Sprite> {
  const { item, make, sound = 'sound/bloop', rotationStyle = 'all around' } = find(sprites, id);
  const [drawings, ownSound] = await Promise.all([make(), loadSound(sound)]);
  return spriteOf({ id, name: nameOf(item), costumes: costumesOf(drawings), sounds: [ownSound], rotationStyle });
}

/** An address for an `<img>` for a backdrop, or for each costume of a sprite, starting from its cover. */
export async function loadPreviews(id: string): Promise<string[]> {
  const drawings = await loadDrawings(id);
  const pictures = Object.values(drawings);
  const cover = Math.max(0, Object.keys(drawings).indexOf(covers[id] ?? ''));
  return [...pictures.slice(cover), ...pictures.slice(0, cover)].map((svg) => {
    // An image cannot use the page's fonts, so it borrows the nearest that the computer has.
    const lettered = svg
      .replaceAll('font-family="Pixel"', 'font-family="monospace"')
      .replaceAll(/font-family="(Marker|Sans Serif)"/g, 'font-family="sans-serif" font-weight="bold"');
    return `data:image/svg+xml,${encodeURIComponent(lettered)}`;
  });
}
