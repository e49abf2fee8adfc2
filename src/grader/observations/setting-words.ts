import { holdsAny, phrases, simplified } from './phrases.ts';

const SLOW = phrases('slow, langsam, lento, lenta, lent, lente, traag, langzaam, wolno, yavaş, медленно, 慢, 遅, おそ');
const FAST = phrases(
  'fast, quick, schnell, rápido, rápida, rapide, vite, veloce, snel, szybko, hızlı, быстро, 快, 速, はや',
);

const NORMAL = phrases(
  'normal, medium, normale, mittel, medio, moyen, normaal, normalnie, orta, нормально, 正常, 普通, ふつう',
);

const VERY = phrases('super, very, ultra, extra, mega, sehr, muy, muito, très, molto, heel, bardzo, çok, очень, 超');
const SPEED = phrases(
  'speed, rate, tempo, geschwindigkeit, velocidad, velocidade, vitesse, velocità, snelheid, hız, скорость',
);

/** Where some words stand from "super slow" (-2) to "super fast" (2), if they name one pace. */
export function rankOfPace(text: string): number | undefined {
  const plain = simplified(text)
    .replaceAll(/\b(super|ultra|mega)(?=\p{L})/gu, '$1 ')
    .replaceAll('-', ' ');
  const ways = [
    holdsAny(plain, SLOW) ? [-1] : [],
    holdsAny(plain, NORMAL) ? [0] : [],
    holdsAny(plain, FAST) ? [1] : [],
  ].flat();
  return ways.length === 1 ? (ways[0] ?? 0) * (holdsAny(plain, VERY) ? 2 : 1) : undefined;
}

/** Whether a caption or a question tells the player that more is faster. */
export function speaksOfSpeed(text: string): boolean {
  const plain = simplified(text);
  const placeOf = (list: readonly string[]): number => Math.max(...list.map((phrase) => plain.indexOf(phrase)));
  const slow = placeOf(SLOW);
  const fast = placeOf(FAST);
  return slow >= 0 && fast >= 0 ? slow < fast : holdsAny(plain, SPEED);
}

const NO = phrases('0, false, no, n, off, nein, aus, non, não, nee, nie, ne, nej, hayır, tidak, нет, 否, いいえ');

/** Whether a setting's value, or an answer, turns something off. */
export function meansNo(text: string): boolean {
  return NO.includes(simplified(text));
}
