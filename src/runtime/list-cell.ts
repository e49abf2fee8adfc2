import type { List, Value } from '../project/index.ts';
import { numberIn, otherIn, type Other } from './values.ts';

/** The position that stands for any outside a list. Its item is the empty text. */
export const NOWHERE = 0;

/** Scratch's limit. */
export const MAX_LIST_LENGTH = 200_000;

const DIGITS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'];

/**
 * A list's live items, by their positions from 1. Like a variable's value, each is kept in two parts, so that compiled
 * code can work with numbers, typed ones too, without testing their type, parsing or allocating. That code holds on
 * to the two arrays. They keep their room when items leave.
 */
export class ListCell {
  readonly id: string;
  name: string;
  length = 0;
  /** `numberIn` each item. What lies after the last means nothing. */
  readonly numbers: number[] = [NaN];
  /** `otherIn` each item. It need reach no further than the last that is not a number. */
  readonly others: Other[] = [''];
  /**
   * Since it was last empty, compiled code has put in nothing but typed digits, as for flags or a grid. It then leaves
   * `others` alone, since their numbers say it all. Any other change spells them out first.
   */
  isAllDigits = true;
  /** How many items the run's memory has been charged for. */
  room = 0;

  constructor({ id, name, items }: List) {
    this.id = id;
    this.name = name;
    this.reset(items);
  }

  /** A copy. */
  get items(): readonly Value[] {
    const numbers = this.numbers.slice(1, this.length + 1);
    if (this.isAllDigits) return numbers.map((digit) => DIGITS[digit] ?? '');
    const items: Value[] = numbers;
    this.others.forEach((other, position) => {
      if (other !== undefined && position !== NOWHERE) items[position - 1] = other;
    });
    return items;
  }

  /** The position must be an item's, or `NOWHERE`. */
  at(position: number): Value {
    const number = this.numbers[position] ?? NaN;
    return this.others[position] ?? (this.isAllDigits ? (DIGITS[number] ?? '') : number);
  }

  put(position: number, item: Value): void {
    if (this.isAllDigits) this.spellOut();
    this.numbers[position] = numberIn(item);
    this.putOther(position, otherIn(item));
  }

  putOther(position: number, other: Other): void {
    const { others } = this;
    if (other === undefined && position >= others.length) return;
    while (others.length < position) others.push(undefined);
    others[position] = other;
  }

  insert(position: number, item: Value): void {
    if (position <= this.length) {
      this.trim();
      this.numbers.splice(position, 0, NaN);
      if (position < this.others.length) this.others.splice(position, 0, undefined);
    }
    this.length++;
    this.put(position, item);
  }

  remove(position: number): void {
    if (position === this.length) {
      this.putOther(position, undefined);
    } else {
      this.trim();
      this.numbers.splice(position, 1);
      if (position < this.others.length) this.others.splice(position, 1);
    }
    this.length--;
  }

  clear(): void {
    this.others.fill(undefined, 1, this.length + 1);
    this.length = 0;
    this.isAllDigits = true;
  }

  /** Gives up its room, and starts again with these items. */
  reset(items: readonly Value[]): void {
    this.length = 0;
    this.isAllDigits = true;
    this.trim();
    for (const item of items) this.put(++this.length, item);
    this.room = Math.min(this.length, MAX_LIST_LENGTH);
  }

  private spellOut(): void {
    for (let position = 1; position <= this.length; position++)
      this.putOther(position, DIGITS[this.numbers[position] ?? NaN]);
    this.isAllDigits = false;
  }

  /** Gives up the spare room, so that it need not be moved along with the items. */
  private trim(): void {
    const end = this.length + 1;
    if (this.numbers.length > end) this.numbers.length = end;
    if (this.others.length > end) this.others.length = end;
  }
}
