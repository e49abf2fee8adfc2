import type { Picture } from '../../media/index.ts';
import type { Lab } from '../trial/index.ts';
import { meaningOf } from './meanings.ts';
import { heightOf, widthOf } from './measures.ts';
import type { Sign } from './signs.ts';

/** A game with a hundred backdrops is not read through. */
const MOST_PICTURES_READ = 16;

/**
 * Reading pixels is asynchronous and experiments are not. This stops a check until the picture has been read; the check
 * is then begun again, and finds what it had already learnt remembered.
 */
export class Unread extends Error {
  readonly picture: Picture;

  constructor(picture: Picture) {
    super('A picture has to be read first');
    this.picture = picture;
  }
}

/** The lines that may be painted in a picture which has no written words, in several readings. */
export function paintedIn({ paintedWords }: Lab, sign: Sign): readonly string[] {
  if (sign.kind !== 'picture' || sign.text !== '') return [];
  const lines = paintedWords.get(sign.picture);
  if (!lines && paintedWords.size < MOST_PICTURES_READ) throw new Unread(sign.picture);
  return lines ?? [];
}

/** Whether a picture could be a sign at all: a backdrop, or something big and wide, or named like one. */
export function mayBeSign(sign: Sign): boolean {
  if (sign.kind !== 'picture') return false;
  const { look } = sign;
  const names = [look.sprite.name, look.sprite.costumes[look.costume]?.name ?? ''];
  const isNamedSo = names.some((name) => meaningOf(name.replaceAll(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')));
  return (
    look.sprite.kind === 'stage' || isNamedSo || widthOf(look) >= Math.min(220, Math.max(90, 1.7 * heightOf(look)))
  );
}

/** All that a sign may say, written or painted. */
export function wordsOf(lab: Lab, sign: Sign): readonly string[] {
  return sign.text === '' && mayBeSign(sign) ? paintedIn(lab, sign) : [sign.text];
}
