import { parse, stringify } from 'yaml';
import type { seeded } from '../../tests/support/seeded.ts';

export type Dice = ReturnType<typeof seeded>;

const NAMES = ['__proto__', 'constructor', 'toString', 'length', '', ' ', '"', "'", '`${', '\\', '</script>', '\u2028'];
const NUMBERS = [0, -1, 1, 2, 3, 12, 13, 0.5, 1e-300, 65_536, 2 ** 32, 1e15, 1e308, -1e308];
const VALUES = [null, true, false, [], {}, [[]], [null], 'Infinity', 'NaN', '\ud800', ...NAMES, ...NUMBERS];
const MARKS = Array.from('()[]<>{}:;,#&*!|%@-=?/\t\n\r\0“é😀').concat(' v]', ' :: ', '//', '&a ', '*a', '<!--', ']]>');

/** One to four changes, each made to the result of the last. */
function several<T>(dice: Dice, start: T, change: (value: T) => T): T {
  return Array.from({ length: dice.pick([1, 1, 2, 4]) }).reduce<T>(change, start);
}

export function mutatedBytes(dice: Dice, original: Uint8Array): Uint8Array {
  return several<Uint8Array>(dice, original, (bytes) => {
    // Headers stand at the start, and a zip's directory at the end.
    const near = dice.between(0, Math.min(bytes.length, 120));
    const at = dice.pick([near, bytes.length - near, dice.between(0, bytes.length)]);
    const count = dice.pick([1, 1, 2, 4, 8]);
    return dice.pick([
      () => Uint8Array.from(bytes).fill(dice.between(0, 255), at, at + 1),
      () => Uint8Array.from(bytes).fill(bytes[at]! ^ (1 << dice.between(0, 7)), at, at + 1),
      () => Uint8Array.from(bytes).fill(dice.pick([0, 1, 0x7f, 0xff]), at, at + count),
      () => Uint8Array.from(bytes).copyWithin(at, dice.between(0, bytes.length)),
      () => Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + dice.pick([count, -count]))]),
      () => bytes.subarray(0, at),
    ])();
  });
}

export function mutatedText(dice: Dice, original: string): string {
  return several(dice, original, (text) => {
    const pieces = text.match(dice.pick([/.*\n?/g, /[\w.]+|\W/g, /[\w.]+|\W/g, /<[^<>]*>|[^<]+|</g])) ?? [''];
    const at = dice.between(0, pieces.length - 1);
    const other = () => dice.pick([dice.pick(pieces), dice.pick(MARKS), String(dice.pick([...NAMES, ...NUMBERS]))]);
    const number = dice.pick([...pieces.keys()].filter((each) => /^\d/.test(pieces[each]!))) ?? at;
    const changed = dice.pick([
      () => pieces.with(at, other()),
      () => pieces.with(at, ''),
      () => pieces.with(number, String(dice.pick(NUMBERS))),
      () => pieces.toSpliced(at, 0, other()),
      () => pieces.with(at, (dice.chance(0.5) ? pieces[at]! : other()).slice(0, 80).repeat(dice.pick([2, 30, 3000]))),
      () => (dice.chance(0.3) ? pieces.slice(0, at) : pieces.toSpliced(at, dice.between(1, 6))),
    ])();
    return changed.join('');
  });
}

type Place = readonly [holder: Record<string, unknown>, key: string];

function placesIn(value: unknown): Place[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) => [[value, key] as Place, ...placesIn(each)]);
}

/** A value moved from a place of the same name joins blocks in circles; a deleted entry leaves links dangling. */
function mutatedData(dice: Dice, original: unknown): unknown {
  return several(dice, structuredClone(original), (data) => {
    const places = placesIn(data);
    if (places.length === 0) return dice.pick(VALUES);
    const [holder, key] = dice.pick(places);
    const put = (name: string, value: unknown) => {
      if (Array.isArray(holder) && !/^\d+$/.test(name)) return;
      const entry = { value: structuredClone(value), enumerable: true, writable: true, configurable: true };
      Object.defineProperty(holder, name, entry);
    };
    const valueAt = ([from, name]: Place) => from[name];
    dice.pick([
      () => put(key, dice.pick(VALUES)),
      () => put(key, typeof holder[key] === 'number' ? dice.pick(NUMBERS) : dice.pick(NAMES)),
      () => put(key, valueAt(dice.pick(places))),
      () => put(key, valueAt(dice.pick(places.filter(([, name]) => name === key)))),
      () => put(key, dice.pick(places)[1]),
      () => put(dice.pick([...NAMES, dice.pick(places)[1]]), holder[key]),
      () => (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]),
    ])();
    return data;
  });
}

export function mutatedJson(dice: Dice, json: string): string {
  return dice.chance(0.1) ? mutatedText(dice, json) : JSON.stringify(mutatedData(dice, JSON.parse(json)));
}

export function mutatedYaml(dice: Dice, yaml: string): string {
  return dice.chance(0.4) ? mutatedText(dice, yaml) : stringify(mutatedData(dice, parse(yaml)));
}
