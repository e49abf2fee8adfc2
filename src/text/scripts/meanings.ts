import type { InputShape } from '../../compiler/index.ts';
import { isNothing, isWord, nameOf, wordsOf, type Part, type Phrase } from '../notation/syntax.ts';
import { argumentOpcode, type Parameter } from './definitions.ts';
import { exactKey, formsByKey, givesValue, looseKey, slotsOf, type Form } from './forms.ts';
import { findChoice } from './menus.ts';
import { fieldFor, type Scope } from './scope.ts';

/** Everything that settles what a phrase means. */
export interface Context {
  readonly scope: Scope;
  /** The sprite's custom blocks, by `exactKey`. */
  readonly calls: ReadonlyMap<string, readonly Form[]>;
  /** The inputs of the custom block that the script defines. */
  readonly parameters: readonly Parameter[];
}

/** The reporters that are written as nothing but a name. */
export const NAMED_REPORTERS = {
  variable: { opcode: 'data_variable', field: 'VARIABLE', hints: ['variable', 'variables'] },
  list: { opcode: 'data_listcontents', field: 'LIST', hints: ['list'] },
} as const;

export function namedForm(kind: 'variable' | 'list', name: string, { variables, lists }: Scope): Form {
  const { opcode, field, hints } = NAMED_REPORTERS[kind];
  const fields = { [field]: fieldFor(kind === 'list' ? lists : variables, kind, name) };
  return { opcode, shape: 'reporter', wording: wordsOf(name), stacks: [], hints, fields };
}

export function argumentForm(name: string, isCondition: boolean): Form {
  return {
    opcode: argumentOpcode(isCondition),
    shape: isCondition ? 'predicate' : 'reporter',
    wording: wordsOf(name),
    stacks: [],
    hints: ['argument', 'custom', 'custom-arg'],
    fields: { VALUE: { value: name } },
  };
}

/**
 * The blocks that a phrase could be, likeliest first. The user's own names come before Scratch's, and among blocks
 * that read alike, the slots decide. The printer asks this too, so what it writes always reads back the same.
 */
export function meaningsOf(phrase: Phrase, context: Context): Form[] {
  const { kind, parts, hint } = phrase;
  const own = kind === 'line' ? (context.calls.get(exactKey(parts)) ?? []) : ownReporters(phrase, context);
  const inTable = (formsByKey.get(looseKey(parts)) ?? []).filter((form) => givesValue(form) === (kind !== 'line'));
  return [...byFit(own, parts, context.scope), ...byFit(inTable, parts, context.scope)].filter(
    (form) => hint === undefined || form.hints.includes(hint),
  );
}

/** With a hint, a name is taken on trust. */
function ownReporters({ kind, parts, hint }: Phrase, { scope, parameters }: Context): Form[] {
  const name = nameOf(parts);
  if (name === undefined) return [];
  const isCondition = kind === 'angle';
  const isHinted = hint !== undefined;
  const isParameter = parameters.some((each) => each.name === name && (each.mark === '%b') === isCondition);
  return [
    ...(isHinted || isParameter ? [argumentForm(name, isCondition)] : []),
    ...(isHinted || scope.variables.has(name) ? [namedForm('variable', name, scope)] : []),
    ...(isHinted || scope.lists.has(name) ? [namedForm('list', name, scope)] : []),
  ];
}

function byFit(forms: readonly Form[], parts: readonly Part[], scope: Scope): readonly Form[] {
  if (forms.length < 2) return forms;
  const fillings = parts.filter((part) => !isWord(part));
  const total = (form: Form): number =>
    slotsOf(form).reduce((sum, { shape }, index) => sum + fit(shape, fillings[index], scope), 0);
  return forms.toSorted((a, b) => total(b) - total(a));
}

const SUITS = 1;
const POSSIBLE = 0;
const ODD = -3;
const IMPOSSIBLE = -10;

function fit(shape: InputShape, part: Part | undefined, scope: Scope): number {
  if (part?.kind !== 'literal') {
    if (shape.kind === 'condition') return part?.kind === 'angle' ? SUITS : POSSIBLE;
    if (shape.kind === 'literal') return part && isNothing(part) ? POSSIBLE : SUITS;
    return shape.kind === 'menu' || shape.kind === 'message' ? POSSIBLE : IMPOSSIBLE;
  }
  if (shape.kind === 'condition') return IMPOSSIBLE;
  if (shape.kind === 'literal') return part.menu ? ODD : SUITS;
  if (shape.kind === 'menu' || shape.kind === 'field') {
    if (findChoice(shape, String(part.value), scope) === undefined) return ODD;
  }
  return part.menu ? SUITS : POSSIBLE;
}
