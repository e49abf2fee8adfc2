import { InputError } from '../../messages/index.ts';
import { say } from '../messages.ts';
import { suggesting } from '../mistake.ts';
import { spell } from '../notation/spell.ts';
import { isBare, isWord, nameOf, NOTHING, type Part, type Phrase } from '../notation/syntax.ts';
import { formByOpcode, givesValue, looseKey, type Form, type Slot } from './forms.ts';
import type { Context } from './meanings.ts';

/** The error for a phrase that means nothing, with the nearest one that does. */
export function unknownPhrase(phrase: Phrase, { scope, calls, parameters }: Context): InputError {
  const isLine = phrase.kind === 'line';
  const name = nameOf(phrase.parts);
  const forms = [...formByOpcode.values(), ...[...calls.values()].flat()].filter((form) => givesValue(form) !== isLine);
  const names = isLine
    ? []
    : [...scope.variables.keys(), ...scope.lists.keys(), ...parameters.map((each) => each.name)];
  const examples = new Map([
    ...forms.map((form) => [looseKey(form.wording), example(form)] as const),
    ...names.map((each) => [each, each] as const),
  ]);
  const text = spell({ ...phrase, kind: 'line', parts: phrase.parts.map(shorten) });
  const problem = say(isLine || name === undefined ? 'unknown-block' : 'unknown-reporter', { text });
  // A number left without its brackets stands for a slot.
  const key = looseKey(phrase.parts.map((part) => (isWord(part) && isBare(part.text) ? NOTHING : part)));
  return new InputError(suggesting(problem, key, examples.keys(), (found) => examples.get(found) ?? found));
}

function shorten(part: Part): Part {
  if (part.kind === 'word' || part.kind === 'literal' || part.parts.every(isWord)) return part;
  return { kind: part.kind, parts: [{ kind: 'word', text: '…', escaped: false }] };
}

/** A block's wording with its slots left blank. */
export function example({ wording }: Form): string {
  return wording.map((piece) => (piece.kind === 'word' ? piece.text : blank(piece))).join(' ');
}

function blank({ shape }: Slot): string {
  if (shape.kind === 'condition') return '<>';
  if (shape.kind === 'literal') return shape.editor === 'text' ? '[]' : '()';
  return shape.kind === 'menu' || shape.kind === 'message' ? '(… v)' : '[… v]';
}
