import type { Value } from '../project/index.ts';
import type { Actor } from './actor.ts';
import { roll, type Dice } from './chance.ts';
import { say } from './messages.ts';
import { joinText, spendOnText } from './texts.ts';
import { ScriptError } from './thread.ts';
import { comparable, compare, compareTexts, toNumber } from './values.ts';
import type { ListCell } from './variables.ts';

/** Scratch's limit. */
export const MAX_LIST_LENGTH = 200_000;
/** Texts longer than this count towards a list's limit of letters. */
export const LONGEST_UNCOUNTED_TEXT = 100;
/** A script that puts more in one list is ended, before it can use up the machine's memory. */
const MAX_LIST_LETTERS = 20_000_000;
const NOWHERE = -1;

function countedLetters(item: Value): number {
  return typeof item === 'string' && item.length > LONGEST_UNCOUNTED_TEXT ? item.length : 0;
}

/** What has left the list is taken off only now and then, by counting again. */
function admit(actor: Actor, item: Value, list: ListCell): void {
  list.lettersPutIn += countedLetters(item);
  if (list.lettersPutIn <= MAX_LIST_LETTERS) return;
  list.lettersPutIn = 0;
  if (list.items.reduce<number>((sum, each) => sum + countedLetters(each), 0) > MAX_LIST_LETTERS) {
    throw new ScriptError(say('list-too-long', { sprite: actor.name, list: list.name, limit: MAX_LIST_LETTERS }));
  }
}

/** The index, from 0, of a position such as 3 or `last` among `count` places. */
function indexOf(actor: Actor, position: Value, count: number, dice: Dice): number {
  if (typeof position !== 'number') {
    if (position === 'last') return count - 1;
    const isRandom = position === 'random' || position === 'any';
    if (isRandom) return count > 0 ? Math.floor(roll(actor, dice) * count) : NOWHERE;
  }
  const whole = Math.floor(toNumber(position));
  return whole >= 1 && whole <= count ? whole - 1 : NOWHERE;
}

function wrote(actor: Actor, cell: ListCell): void {
  const { trace } = actor.runtime;
  if (trace.detailed) trace.report(actor, { kind: 'list', cell });
}

/** Inserting and deleting move the later items along. */
function spendOnShift(actor: Actor, { items }: ListCell, index: number): void {
  actor.runtime.pace.spend((items.length - index) >> 7);
}

export function itemOf(actor: Actor, position: Value, { items }: ListCell, dice: Dice): Value {
  const index = indexOf(actor, position, items.length, dice);
  return index === NOWHERE ? '' : (items[index] ?? '');
}

export function addItem(actor: Actor, item: Value, list: ListCell): void {
  admit(actor, item, list);
  if (list.items.length < MAX_LIST_LENGTH) list.items.push(item);
  wrote(actor, list);
}

export function clearList(actor: Actor, list: ListCell): void {
  list.items.length = 0;
  wrote(actor, list);
}

export function deleteItem(actor: Actor, position: Value, list: ListCell, dice: Dice): void {
  if (position === 'all') return clearList(actor, list);
  const index = indexOf(actor, position, list.items.length, dice);
  if (index === NOWHERE) return;
  spendOnShift(actor, list, index);
  if (index === list.items.length - 1) list.items.pop();
  else list.items.splice(index, 1);
  wrote(actor, list);
}

export function insertItem(actor: Actor, item: Value, position: Value, list: ListCell, dice: Dice): void {
  const index = indexOf(actor, position, list.items.length + 1, dice);
  if (index === NOWHERE || index >= MAX_LIST_LENGTH) return;
  spendOnShift(actor, list, index);
  admit(actor, item, list);
  list.items.splice(index, 0, item);
  if (list.items.length > MAX_LIST_LENGTH) list.items.pop();
  wrote(actor, list);
}

export function replaceItem(actor: Actor, position: Value, list: ListCell, item: Value, dice: Dice): void {
  const index = indexOf(actor, position, list.items.length, dice);
  if (index === NOWHERE) return;
  admit(actor, item, list);
  list.items[index] = item;
  wrote(actor, list);
}

function indexOfNumber(items: readonly Value[], wanted: Value, number: number): number {
  for (let index = 0; index < items.length; index++) {
    const item = items[index] ?? '';
    if (typeof item === 'number' ? item === number : compare(item, wanted) === 0) return index;
  }
  return NOWHERE;
}

function indexOfText(actor: Actor, items: readonly Value[], text: string): number {
  for (let index = 0; index < items.length; index++) {
    const item = items[index] ?? '';
    if (compareTexts(typeof item === 'string' ? spendOnText(actor, item) : String(item), text) === 0) return index;
  }
  return NOWHERE;
}

/** The position of the first item that equals the value, or 0. */
export function positionOf(actor: Actor, wanted: Value, { items }: ListCell): number {
  const number = comparable(wanted);
  const index = Number.isNaN(number) ? indexOfText(actor, items, String(wanted)) : indexOfNumber(items, wanted, number);
  actor.runtime.pace.spend((index === NOWHERE ? items.length : index) >> 4);
  return index + 1;
}

/** The list as one text: with spaces between the items, unless each is a single letter. */
export function listAsText(actor: Actor, { items }: ListCell): string {
  actor.runtime.pace.spend(items.length >> 4);
  const separator = items.every((item) => typeof item === 'string' && item.length === 1) ? '' : ' ';
  return items.reduce<string>((text, item, index) => joinText(actor, text, `${index ? separator : ''}${item}`), '');
}
