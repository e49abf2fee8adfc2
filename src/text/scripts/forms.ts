import { blockTable } from '../../../blocks/index.ts';
import type { BlockSpec, InputShape, Shape } from '../../compiler/index.ts';
import type { Block, Signature } from '../../project/index.ts';
import { keyword, type Part, type Word } from '../notation/syntax.ts';

export interface Slot {
  readonly kind: 'slot';
  readonly name: string;
  readonly shape: InputShape;
}

/** One way to write a block: from the block table, a custom block's call, or the reporter of a variable or argument. */
export interface Form {
  readonly opcode: string;
  readonly shape: Shape;
  /** Up to its first stack. */
  readonly wording: readonly (Word | Slot)[];
  /** The names of the inputs that hold stacks. */
  readonly stacks: readonly string[];
  /** What may follow `::` to choose it. The printer takes the first that is enough. */
  readonly hints: readonly string[];
  /** Fields that the wording itself settles. */
  readonly fields?: Block['fields'];
  readonly signature?: Signature;
  readonly endsStack?: BlockSpec['endsStack'];
}

export function slotsOf(form: Form): Slot[] {
  return form.wording.filter((piece) => piece.kind === 'slot');
}

export function endsStack(form: Form, block: Block): boolean {
  return form.endsStack?.(block.fields) ?? form.shape === 'cap';
}

export function givesValue({ shape }: Form): boolean {
  return shape === 'reporter' || shape === 'predicate';
}

function formOf(spec: BlockSpec): Form {
  const pieces = spec.text.split(/\[(\w+)\]/).flatMap((text, index): (Word | Slot)[] => {
    const shape = index % 2 === 1 ? spec.inputs[text] : undefined;
    return shape ? [{ kind: 'slot', name: text, shape }] : text.split(/\s+/).filter(Boolean).map(keyword);
  });
  const isStack = (piece: Word | Slot): piece is Slot => piece.kind === 'slot' && piece.shape.kind === 'stack';
  const firstStack = pieces.findIndex(isStack);
  return {
    opcode: spec.opcode,
    shape: spec.shape,
    wording: firstStack < 0 ? pieces : pieces.slice(0, firstStack),
    stacks: pieces.filter(isStack).map(({ name }) => name),
    hints: [spec.opcode.split('_')[0] ?? '', spec.opcode.toLowerCase()],
    endsStack: spec.endsStack,
  };
}

/** Other spellings that the Scratch forums use. */
const SYNONYMS = new Map(
  Object.entries({
    colour: 'color',
    cw: 'right',
    '↻': 'right',
    '@turnright': 'right',
    ccw: 'left',
    '↺': 'left',
    '@turnleft': 'left',
    gf: 'flag',
    '⚑': 'flag',
    '@greenflag': 'flag',
    secs: 'seconds',
    second: 'seconds',
  }),
);

/** Wording with `_` for each slot, and without what people vary: case, `?`, `:`, `%` and synonyms. */
export function looseKey(wording: readonly (Part | Slot)[]): string {
  const words = wording.map((piece) => {
    if (piece.kind !== 'word') return '_';
    const word = piece.text.toLowerCase().replace(/[?:%]/g, '').replace('_', '__');
    return SYNONYMS.get(word) ?? word;
  });
  return words.filter(Boolean).join(' ').replace('green flag', 'flag');
}

/** Wording letter for letter, for custom blocks, whose names may differ in nothing but case. */
export function exactKey(wording: readonly (Part | Slot)[]): string {
  return JSON.stringify(wording.map((piece) => (piece.kind === 'word' ? piece.text : 0)));
}

export function groupForms(forms: readonly Form[], keyOf: typeof looseKey): Map<string, Form[]> {
  const groups = new Map<string, Form[]>();
  for (const form of forms) {
    const key = keyOf(form.wording);
    groups.set(key, [...(groups.get(key) ?? []), form]);
  }
  return groups;
}

// Custom blocks and the reporters of variables take their words from the project, so the table cannot spell them.
const tableForms = [...blockTable.values()]
  .filter((spec) => !spec.facts.custom)
  .map(formOf)
  .filter(({ wording }) => wording.some((piece) => piece.kind === 'word'));

export const formByOpcode: ReadonlyMap<string, Form> = new Map(tableForms.map((form) => [form.opcode, form]));

export const formsByKey: ReadonlyMap<string, readonly Form[]> = groupForms(tableForms, looseKey);

/** The shadows that hold a typed value. To a running project they are all alike. */
export const literalOpcodes: ReadonlySet<string> = new Set(
  tableForms.flatMap(slotsOf).flatMap(({ shape }) => (shape.kind === 'literal' ? shape.shadow : [])),
);
