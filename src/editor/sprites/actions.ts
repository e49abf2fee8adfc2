import { batch } from '@preact/signals';
import { render, type Message } from '../../messages/index.ts';
import { checkLimit, readSprite, writeSprite, type Sprite } from '../../project/index.ts';
import { STAGE_HEIGHT, STAGE_WIDTH } from '../../runtime/index.ts';
import { bytesOf, download, explain, tell } from '../../ui/index.ts';
import { blankCostume } from '../assets/actions.ts';
import { newId } from '../edits/ids.ts';
import type { Point } from '../edits/places.ts';
import { byName } from '../edits/references.ts';
import { addSprite, changeSprite, deleteSprite, renameSprite, spriteWearing } from '../edits/sprites.ts';
import { targetOf } from '../edits/targets.ts';
import { chooseSprite } from '../library/choose.tsx';
import { captured, editWithAssets, liveActor } from '../state/live.ts';
import { mediaReady } from '../state/media.ts';
import { amend, edit, goTo, project } from '../state/store.ts';
import { message, text } from './messages.ts';

export type Placement = Pick<Sprite, 'x' | 'y' | 'size' | 'direction' | 'visible' | 'rotationStyle'>;

/** Places to try for a new sprite, so that it does not hide one that is there. */
const SPOTS = [0, 1, -1].flatMap((row) => [0, 1, -1].map((column) => ({ x: column * 130, y: row * 100 })));
const ELBOW_ROOM = 50;

/** A big sprite, such as a banner, goes only where it fits. */
function atFreeSpot(sprite: Sprite): Sprite {
  const { centre = { x: 0, y: 0 }, resolution } = sprite.costumes[sprite.currentCostume] ?? sprite.costumes[0]!;
  const scale = sprite.size / 100 / resolution;
  const fits = ({ x, y }: Point): boolean =>
    Math.abs(x) + centre.x * scale <= STAGE_WIDTH / 2 && Math.abs(y) + centre.y * scale <= STAGE_HEIGHT / 2;
  const shown = captured().sprites.filter(({ visible }) => visible);
  const isFree = ({ x, y }: Point): boolean =>
    shown.every((other) => Math.hypot(other.x - x, other.y - y) > ELBOW_ROOM);
  return { ...sprite, ...(SPOTS.filter(fits).find(isFree) ?? { x: 0, y: 0 }) };
}

/** The sprite with its live position and values. */
export function current(sprite: Sprite): Sprite {
  return captured().sprites.find(({ id }) => id === sprite.id) ?? sprite;
}

async function add(sprite: Sprite): Promise<void> {
  const targetId = newId();
  await editWithAssets(message('added', { name: sprite.name }), (before) => addSprite(before, sprite, targetId));
  goTo({ targetId });
}

export async function addToPaint(): Promise<void> {
  await add({ ...spriteWearing(blankCostume('costume')), name: text('painted-name') });
  goTo({ tab: 'costumes' });
}

export async function addFromLibrary(): Promise<void> {
  const sprite = await chooseSprite();
  if (sprite) await add(atFreeSpot(sprite));
}

function isZip(bytes: Uint8Array): boolean {
  return String.fromCodePoint(...bytes.subarray(0, 2)) === 'PK';
}

async function spriteIn(file: File): Promise<{ sprite: Sprite; warnings: readonly Message[] }> {
  checkLimit('fileBytes', file.size);
  const bytes = await bytesOf(file);
  if (isZip(bytes)) return readSprite(bytes);
  const costume = (await mediaReady()).costumeFromFile(file.name, bytes);
  return { sprite: atFreeSpot(spriteWearing(costume)), warnings: [] };
}

/** Adds a sprite that was made in another project. */
export function addStranger(sprite: Sprite): Promise<void> {
  return add({ ...sprite, scripts: byName(sprite.scripts, newId(), [...sprite.variables, ...sprite.lists]) });
}

/** Each file is a .sprite3, or a picture to make a sprite of. */
export async function addFromFiles(files: readonly File[]): Promise<void> {
  for (const file of files) {
    try {
      const { sprite, warnings } = await spriteIn(file);
      await addStranger(sprite);
      if (warnings.length > 0) await tell(text('repaired'), warnings.map(render));
    } catch (error) {
      await tell(text('not-added'), [explain(error)]);
    }
  }
}

export function duplicate(sprite: Sprite): Promise<void> {
  return add(atFreeSpot(current(sprite)));
}

export function exportSprite(sprite: Sprite): void {
  download(writeSprite(current(sprite)), sprite.name, 'sprite3');
}

export function remove(sprite: Sprite): void {
  const { sprites, stage } = project.peek();
  const index = sprites.findIndex(({ id }) => id === sprite.id);
  const asItIs = current(sprite);
  batch(() => {
    amend((before) => changeSprite(before, sprite.id, asItIs));
    edit(message('deleted', { name: sprite.name }), (before) => deleteSprite(before, sprite.id), { offerUndo: true });
    goTo({ targetId: (sprites[index + 1] ?? sprites[index - 1] ?? stage).id });
  });
}

export function rename({ id, name }: Sprite, typed: string): void {
  if (typed.trim()) edit(message('renamed', { name }), (before) => renameSprite(before, id, typed.trim()));
}

export function place<Key extends keyof Placement>({ id, name }: Sprite, key: Key, value: Placement[Key]): void {
  // The runtime takes over only what an edit changes, so the project must first know what scripts have done.
  const actor = liveActor(id);
  if (actor) amend((before) => changeSprite(before, id, { [key]: actor[key] }));
  edit(message('changed', { name }), (before) => changeSprite(before, id, { [key]: value }));
}

export function dropSprite(id: string, x: number, y: number): void {
  const { name } = targetOf(project.peek(), id);
  edit(message('moved', { name }), (before) => changeSprite(before, id, { x, y }));
}
