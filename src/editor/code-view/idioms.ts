import { blockTable } from '../../../blocks/index.ts';
import type { BlockSpec } from '../../compiler/index.ts';
import { camelCase } from './names.ts';

/** `go to x: [X] y: [Y]` gives `goToXY`. */
export function functionName({ text }: BlockSpec): string {
  const name = camelCase(text.replaceAll(/\[\w+\]/g, ' '));
  return name === '_' ? 'value' : name;
}

/** A block without an idiom of its own is a call, which is given each of the block's stacks as a function. */
export function idiomOf(spec: BlockSpec): string {
  if (spec.idiom) return spec.idiom;
  const inputs = Object.entries(spec.inputs);
  const values = inputs.map(([name, { kind }]) => (kind === 'stack' ? `async () => {\n$${name}\n}` : `$${name}`));
  const call = `${functionName(spec)}(${values.join(', ')})`;
  if (spec.shape !== 'command' && spec.shape !== 'cap') return call;
  return spec.facts.waits || inputs.some(([, { kind }]) => kind === 'stack') ? `await ${call};` : `${call};`;
}

/** The functions that the code may call. */
export const RESERVED = [
  ...[...blockTable.values()].flatMap((spec) => idiomOf(spec).match(/(?<![.$\w])\w+(?=\()/g) ?? []),
  'nextFrame',
];
