import { md5 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { strToU8 } from 'fflate';
import type { Asset, Costume } from './model.ts';

/** A picture or sound, named as Scratch names it: by the MD5 of its bytes. */
export function createAsset(bytes: Uint8Array, format: string): Asset {
  return { id: bytesToHex(md5(bytes)), format: format.toLowerCase(), bytes };
}

/** A file that a project names and does not hold. It keeps its id, so that Scratch can still fetch it. */
export function missingAsset(id: string, format: string): Asset {
  const usableId = /^[\da-f]{32}$/i.test(id) ? id : bytesToHex(md5(strToU8(id)));
  return { id: usableId, format: format.toLowerCase() };
}

const NOTHING = '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2" viewBox="0 0 2 2"/>';

/** A costume or backdrop that shows nothing. */
export function emptyCostume(name: string): Costume {
  return { name, asset: createAsset(strToU8(NOTHING), 'svg'), resolution: 1 };
}
