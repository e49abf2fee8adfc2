import type { Value } from '../project/index.ts';
import type { Actor } from './actor.ts';
import { roll, type Dice } from './chance.ts';
import { MAX_LIST_LENGTH, NOWHERE, type ListCell } from './list-cell.ts';
import { SIZE } from './sizes.ts';
import { readNumber, spendOnNewText, spendOnText } from './texts.ts';
import { comparable, compare, compareTexts, LONGEST_TEXT_READ } from './values.ts';

const LEAST_GROWTH = 16;

/** Makes room for one more item, unless the list is as long as it can be. Returns whether there is room. */
export function makeRoom(actor: Actor, list: ListCell): boolean {
  const { length, room } = list;
  if (length < room) return true;
  if (length >= MAX_LIST_LENGTH) return false;
  const wanted = Math.min(length + (length >> 1) + LEAST_GROWTH, MAX_LIST_LENGTH);
  actor.runtime.memory.take(SIZE.item * (wanted - room));
  list.room = wanted;
  return true;
}

export function isRandomPosition(position: Value): boolean {
  return position === 'random' || position === 'any';
}

/** The place, from 1, that a value such as 3 or `last` means among `count` places. */
function placeAmong(actor: Actor, position: Value, count: number, dice: Dice): number {
  if (typeof position !== 'number') {
    if (position === 'last') return count;
    if (isRandomPosition(position)) return count > 0 ? Math.floor(roll(actor, dice) * count) + 1 : NOWHERE;
  }
  const whole = Math.floor(readNumber(actor, position));
  return whole >= 1 && whole <= count ? whole : NOWHERE;
}

export function placeIn(actor: Actor, position: Value, list: ListCell, dice: Dice): number {
  return placeAmong(actor, position, list.length, dice);
}

function wrote(actor: Actor, cell: ListCell): void {
  const { trace } = actor.runtime;
  if (trace.detailed) trace.report(actor, { kind: 'list', cell });
}

/** Inserting and deleting move the later items along. */
function spendOnShift(actor: Actor, list: ListCell, place: number): void {
  actor.runtime.pace.spend((list.length + 1 - place) >> 7);
}

export function addItem(actor: Actor, item: Value, list: ListCell): void {
  if (makeRoom(actor, list)) list.insert(list.length + 1, item);
  wrote(actor, list);
}

export function clearList(actor: Actor, list: ListCell): void {
  list.clear();
  wrote(actor, list);
}

export function deleteItem(actor: Actor, position: Value, list: ListCell, dice: Dice): void {
  if (position === 'all') return clearList(actor, list);
  const place = placeIn(actor, position, list, dice);
  if (place === NOWHERE) return;
  spendOnShift(actor, list, place);
  list.remove(place);
  wrote(actor, list);
}

export function insertItem(actor: Actor, item: Value, position: Value, list: ListCell, dice: Dice): void {
  const place = placeAmong(actor, position, list.length + 1, dice);
  if (place === NOWHERE || place > MAX_LIST_LENGTH) return;
  spendOnShift(actor, list, place);
  makeRoom(actor, list);
  list.insert(place, item);
  if (list.length > MAX_LIST_LENGTH) list.remove(list.length);
  wrote(actor, list);
}

export function replaceItem(actor: Actor, position: Value, list: ListCell, item: Value, dice: Dice): void {
  const place = placeIn(actor, position, list, dice);
  if (place === NOWHERE) return;
  list.put(place, item);
  wrote(actor, list);
}

/** The number must be finite, so that no word equals it. */
function placeOfNumber(actor: Actor, { numbers, others, length }: ListCell, number: number): number {
  for (let place = 1; place <= length; place++) {
    const found = numbers[place];
    if (found === number) return place;
    if (!Number.isNaN(found)) continue;
    const other = others[place];
    const isUnread = typeof other === 'string' && other.length > LONGEST_TEXT_READ;
    if (isUnread && comparable(spendOnText(actor, other)) === number) return place;
  }
  return NOWHERE;
}

/** The text must not stand for a number. */
function placeOfText(actor: Actor, list: ListCell, text: string): number {
  const { numbers, others, length } = list;
  for (let place = 1; place <= length; place++) {
    const other = others[place];
    if (typeof other === 'string') {
      // Lower-casing at most doubles a length.
      if (2 * other.length >= text.length && compareTexts(spendOnText(actor, other), text) === 0) return place;
    } else if (other !== undefined || !Number.isFinite(numbers[place])) {
      if (compareTexts(String(list.at(place)), text) === 0) return place;
    }
  }
  return NOWHERE;
}

function placeOf(actor: Actor, list: ListCell, wanted: Value): number {
  const number = comparable(wanted);
  if (Number.isNaN(number)) return placeOfText(actor, list, String(wanted));
  if (Number.isFinite(number) && typeof wanted !== 'boolean') return placeOfNumber(actor, list, number);
  return list.items.findIndex((item) => compare(spendOnText(actor, item), wanted) === 0) + 1;
}

/** The position of the first item that equals the value, or 0. */
export function positionOf(actor: Actor, wanted: Value, list: ListCell): number {
  const place = placeOf(actor, list, wanted);
  actor.runtime.pace.spend((place === NOWHERE ? list.length : place - 1) >> 4);
  return place;
}

/** The list as one text: with spaces between the items, unless each is a single letter. */
export function listAsText(actor: Actor, { items }: ListCell): string {
  actor.runtime.pace.spend(items.length >> 2);
  const separator = items.every((item) => typeof item === 'string' && item.length === 1) ? '' : ' ';
  const texts = items.map(String);
  const letters = texts.reduce((sum, text) => sum + text.length, 0);
  spendOnNewText(actor, letters + separator.length * Math.max(texts.length - 1, 0));
  return spendOnText(actor, texts.join(separator));
}
