import { strToU8 } from 'fflate';
import { InputError, type Message } from '../messages/index.ts';
import { openArchive } from './archive.ts';
import { isObject } from './json.ts';
import { say } from './messages.ts';
import type { Sprite } from './model.ts';
import { Repairs } from './repairs.ts';
import { readSpriteTarget } from './sb3/read-target.ts';
import { writeSpriteTarget, type Files } from './sb3/write-target.ts';
import { writeZip } from './zip.ts';

/** Opens a .sprite3. Its scripts still name the shared variables and messages of the project that it came from. */
export function readSprite(bytes: Uint8Array): { sprite: Sprite; warnings: Message[] } {
  const archive = openArchive(bytes, 'sprite');
  const { json } = archive;
  if (!isObject(json) || !isObject(json.blocks)) throw new InputError(say('no-sprite'));
  const repairs = new Repairs();
  const sprite = readSpriteTarget(json, 1, { archive, repairs, blockCount: 0 });
  return { sprite: { ...sprite, layer: 1 }, warnings: repairs.list() };
}

/** The sprite as a .sprite3, which Scratch can add to any project. */
export function writeSprite(sprite: Sprite): Uint8Array {
  const files: Files = new Map();
  const json = { ...writeSpriteTarget(sprite, files), layerOrder: undefined };
  return writeZip(new Map([['sprite.json', strToU8(JSON.stringify(json))], ...files]));
}
