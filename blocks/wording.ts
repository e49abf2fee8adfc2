import type { BlockSpec, Category, InputShape } from '../src/compiler/index.ts';
import { defineMessages, phrase, translate, type Message } from '../src/messages/index.ts';

const BLOCKS = 'blocks';
const MENUS = 'blocks.menus';

const say = defineMessages('keys', { 'and-more': '{first}, {rest}' });

/** What the `of` block offers besides variables. */
export const SPRITE_PROPERTIES = [
  'x position',
  'y position',
  'direction',
  'costume #',
  'costume name',
  'size',
  'volume',
];
export const STAGE_PROPERTIES = ['backdrop #', 'backdrop name', 'volume'];

/** A block's words in the user's language. The text form and the grader read the declaration, which is English. */
export function shownBlock({ text, help, icon }: BlockSpec): Pick<BlockSpec, 'text' | 'help' | 'icon'> {
  return {
    text: translate(BLOCKS, text),
    help: translate(BLOCKS, help),
    icon: icon && { ...icon, replaces: translate(BLOCKS, icon.replaces) },
  };
}

export function shownCategory({ name }: Category): string {
  return translate(BLOCKS, name);
}

/** A menu's own entry, or the text that a slot starts with. */
export function shownEntry(english: string): string {
  return translate(MENUS, english);
}

/** What a menu shows for a saved value. A name from the project stays as it is. */
export function shownValue(shape: InputShape | undefined, value: string): string {
  for (const choice of shape && 'choices' in shape ? shape.choices : []) {
    if ('value' in choice && choice.value === value) return shownEntry(choice.label);
    const offersProperties = 'from' in choice && choice.from === 'properties';
    if (offersProperties && [...SPRITE_PROPERTIES, ...STAGE_PROPERTIES].includes(value)) return shownEntry(value);
  }
  return value;
}

/** A reporter with what its menus have chosen, as a monitor is named. */
export function shownReporter(spec: BlockSpec, chosen: Readonly<Record<string, string>>): string {
  return shownBlock(spec).text.replaceAll(/\[(\w+)\]/g, (_, name: string) =>
    shownValue(spec.inputs[name], chosen[name] ?? ''),
  );
}

/** The name of a key, or of several, as a parameter of a message. */
export function keyPhrase(...[key = '', ...rest]: readonly string[]): Message {
  const first = phrase(MENUS, key);
  return rest.length > 0 ? say('and-more', { first, rest: keyPhrase(...rest) }) : first;
}
