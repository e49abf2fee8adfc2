/** A block that the file writes as a short array: `[code, value]`, or `[code, name, id]` where it names something. */
export interface Abbreviation {
  readonly code: number;
  readonly opcode: string;
  readonly field: string;
  readonly kind: 'literal' | 'message' | 'reporter';
}

const abbreviations: readonly Abbreviation[] = [
  { code: 4, opcode: 'math_number', field: 'NUM', kind: 'literal' },
  { code: 5, opcode: 'math_positive_number', field: 'NUM', kind: 'literal' },
  { code: 6, opcode: 'math_whole_number', field: 'NUM', kind: 'literal' },
  { code: 7, opcode: 'math_integer', field: 'NUM', kind: 'literal' },
  { code: 8, opcode: 'math_angle', field: 'NUM', kind: 'literal' },
  { code: 9, opcode: 'colour_picker', field: 'COLOUR', kind: 'literal' },
  { code: 10, opcode: 'text', field: 'TEXT', kind: 'literal' },
  { code: 11, opcode: 'event_broadcast_menu', field: 'BROADCAST_OPTION', kind: 'message' },
  { code: 12, opcode: 'data_variable', field: 'VARIABLE', kind: 'reporter' },
  { code: 13, opcode: 'data_listcontents', field: 'LIST', kind: 'reporter' },
];

export const abbreviationByCode: ReadonlyMap<unknown, Abbreviation> = new Map(
  abbreviations.map((each) => [each.code, each]),
);

export const abbreviationByOpcode: ReadonlyMap<string, Abbreviation> = new Map(
  abbreviations.map((each) => [each.opcode, each]),
);

/** The first item of an input says what follows it. */
export const SHADOW_ONLY = 1;
export const BLOCK_ONLY = 2;
export const BLOCK_OVER_SHADOW = 3;
