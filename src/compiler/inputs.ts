import type { Value } from '../project/index.ts';
import type { Cell, ListCell } from '../runtime/index.ts';

/** One entry of a menu: what is saved, and what is shown. */
export interface Choice {
  readonly value: string;
  readonly label: string;
}

/** Entries that come from the project. `other-sprites` leaves out the one being edited; `properties` is `of`'s menu. */
export type ChoiceSource = 'other-sprites' | 'sprites' | 'costumes' | 'backdrops' | 'sounds' | 'properties';

/** A menu, in order. The first entry is the default unless the input names one. */
export type Choices = readonly (Choice | { readonly from: ChoiceSource })[];

/** What a value is turned into before the block sees it. */
export type Cast = 'number' | 'string' | 'boolean' | 'any';

/** The shape of one input or field of a block. */
export type InputShape =
  /** A slot to type in. `shadow` and `field` are the opcode and field of the literal block that fills it. */
  | {
      readonly kind: 'literal';
      readonly editor: 'number' | 'text' | 'angle' | 'colour' | 'note';
      readonly shadow: string;
      readonly field: string;
      readonly initial: string;
      readonly cast: Cast;
    }
  /** A round menu, which also takes a reporter. */
  | {
      readonly kind: 'menu';
      readonly shadow: string;
      readonly field: string;
      readonly choices: Choices;
      readonly initial?: string;
      readonly cast: Cast;
    }
  /** A round menu of messages, whose shadow is `MESSAGE_MENU`. */
  | { readonly kind: 'message' }
  | { readonly kind: 'condition' }
  | { readonly kind: 'stack' }
  /** The remaining kinds are fields of the block itself. */
  | { readonly kind: 'field'; readonly choices: Choices; readonly initial?: string }
  | { readonly kind: 'message-field' }
  | { readonly kind: 'variable' }
  | { readonly kind: 'list' };

declare const gives: unique symbol;

/** A shape, with the type of what the block's `run` receives for it. */
export type InputSpec<T = unknown> = InputShape & { readonly [gives]?: T };

const literal =
  <T>(editor: 'number' | 'text' | 'angle' | 'colour' | 'note', shadow: string, field: string, cast: Cast) =>
  (initial: string | number): InputSpec<T> => ({ kind: 'literal', editor, shadow, field, initial: `${initial}`, cast });

export const number = literal<number>('number', 'math_number', 'NUM', 'number');
export const positiveNumber = literal<number>('number', 'math_positive_number', 'NUM', 'number');
export const wholeNumber = literal<number>('number', 'math_whole_number', 'NUM', 'number');
export const integer = literal<number>('number', 'math_integer', 'NUM', 'number');
export const angle = literal<number>('angle', 'math_angle', 'NUM', 'number');
export const note = literal<number>('note', 'note', 'NOTE', 'number');
/** A number slot whose value arrives as it was written, for blocks that tell `1.0` from `1`. */
export const numberAsWritten = literal<Value>('number', 'math_number', 'NUM', 'any');
/** A list position: a number, or a word such as `last`. */
export const position = literal<Value>('number', 'math_integer', 'NUM', 'any');
export const text = literal<string>('text', 'text', 'TEXT', 'string');
/** A text slot whose value keeps its type. */
export const anything = literal<Value>('text', 'text', 'TEXT', 'any');
export const colour = literal<Value>('colour', 'colour_picker', 'COLOUR', 'any');

/** Choices whose saved value is their label, or pairs of value and label. */
export function choices(...entries: readonly (string | readonly [value: string, label: string])[]): Choice[] {
  return entries.map((entry) =>
    typeof entry === 'string' ? { value: entry, label: entry } : { value: entry[0], label: entry[1] },
  );
}

export function menu(shadow: string, field: string, entries: Choices, initial?: string): InputSpec<Value> {
  return { kind: 'menu', shadow, field, choices: entries, initial, cast: 'any' };
}

export function field(entries: Choices, initial?: string): InputSpec<string> {
  return { kind: 'field', choices: entries, initial };
}

export const message = (): InputSpec<string> => ({ kind: 'message' });
export const messageField = (): InputSpec<string> => ({ kind: 'message-field' });
export const condition = (): InputSpec<boolean> => ({ kind: 'condition' });
export const stack = (): InputSpec<never> => ({ kind: 'stack' });
export const variable = (): InputSpec<Cell> => ({ kind: 'variable' });
export const list = (): InputSpec<ListCell> => ({ kind: 'list' });

export const MESSAGE_MENU = { shadow: 'event_broadcast_menu', field: 'BROADCAST_OPTION' } as const;

/** Whether the file keeps it among the block's fields rather than its inputs. */
export function isField({ kind }: InputShape): boolean {
  return kind === 'field' || kind === 'message-field' || kind === 'variable' || kind === 'list';
}
