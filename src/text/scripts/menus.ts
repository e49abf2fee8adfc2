import type { Choice, InputShape } from '../../compiler/index.ts';
import { InputError } from '../../messages/index.ts';
import type { Value } from '../../project/index.ts';
import { say } from '../messages.ts';
import { suggesting } from '../mistake.ts';
import type { Literal } from '../notation/syntax.ts';
import type { Scope } from './scope.ts';

export type MenuShape = Extract<InputShape, { kind: 'menu' | 'field' }>;

const MOST_LISTED = 12;

function fixedChoices({ choices }: MenuShape): Choice[] {
  return choices.filter((entry) => 'value' in entry);
}

/** The project's own names in the menu, or nothing if it takes any name. */
function projectNames({ choices }: MenuShape, { menus }: Scope): string[] | undefined {
  const sources = choices.filter((entry) => 'from' in entry).map(({ from }) => menus[from]);
  return sources.every((names) => names !== undefined) ? sources.flat() : undefined;
}

const plain = (label: string): string => label.trim().toLowerCase().replace(/[‘’]/g, "'").replace('colour', 'color');

/** The saved value of a menu's entry, if the text names one. */
export function findChoice(shape: MenuShape, text: string, scope: Scope): string | undefined {
  const fixed = fixedChoices(shape);
  const names = projectNames(shape, scope);
  const exact = fixed.find(({ label }) => label === text) ?? fixed.find(({ value }) => value === text);
  if (exact) return exact.value;
  if (!names || names.includes(text)) return text;
  return fixed.find(({ label }) => plain(label) === plain(text))?.value;
}

/** With ` v`, a literal must be in the menu. Without, it may be anything. */
export function readChoice(shape: MenuShape, { value, menu, exact }: Literal, scope: Scope): Value {
  if (typeof value !== 'string' || exact) return value;
  const fixed = fixedChoices(shape);
  if (!menu) return fixed.find(({ label }) => label === value)?.value ?? value;
  const found = findChoice(shape, value, scope);
  if (found !== undefined) return found;
  // The menu of keys lists the letters and digits, and any other character works as well.
  if (value.length === 1 && fixed.some(({ label }) => label === 'a')) return value;

  const labels = [...(projectNames(shape, scope) ?? []), ...fixed.map(({ label }) => label)];
  const choices = labels.slice(0, MOST_LISTED).join(', ') + (labels.length > MOST_LISTED ? '…' : '');
  throw new InputError(suggesting(say('not-in-menu', { name: value, choices: choices || '–' }), value, labels));
}

export function printChoice(shape: MenuShape, value: Value, scope: Scope): Literal {
  const literal = { kind: 'literal', round: shape.kind === 'menu' } as const;
  const fixed = fixedChoices(shape);
  const label = fixed.find((choice) => choice.value === value)?.label ?? value;
  if (typeof label === 'string' && findChoice(shape, label, scope) === value) {
    return { ...literal, value: label, menu: true, exact: false };
  }
  return { ...literal, value, menu: false, exact: fixed.some((choice) => choice.label === value) };
}
