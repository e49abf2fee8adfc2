import { blockTable, shownBlock, shownValue } from '../../../blocks/index.ts';
import type { InputShape } from '../../compiler/index.ts';
import type { Block, Field, Input, Signature } from '../../project/index.ts';
import { definedBy, isArgument, isCall, partsOf, type Argument } from '../edits/custom-blocks.ts';

/** What a field shows: a menu's label for its value, or the value. */
export function labelOf(field: Field | undefined, shape: InputShape | undefined): string {
  return shownValue(shape, String(field?.value ?? ''));
}

function slotWords(input: Input | undefined, shape?: InputShape): string {
  const [held] = input?.blocks ?? [];
  return `(${held ? wordsOf(held) : labelOf(Object.values(input?.shadow?.fields ?? {})[0], shape)})`;
}

function signatureWords(signature: Signature, fill: (argument: Argument) => string): string {
  return partsOf(signature)
    .map((part) => (isArgument(part) ? fill(part) : part.text))
    .join(' ');
}

/** A block as one line of words, with its reporters but without the stacks that it holds. */
export function wordsOf(block: Block): string {
  const spec = blockTable.get(block.opcode);
  if (!spec) return block.opcode.replaceAll('_', ' ');
  const { text: wording } = shownBlock(spec);
  const defined = definedBy(block);
  if (defined) return `${wording} ${signatureWords(defined, ({ text }) => `(${text})`)}`;
  if (isCall(block) && block.signature) return signatureWords(block.signature, ({ id }) => slotWords(block.inputs[id]));
  const fill = (_: string, name: string): string => {
    const shape = spec.inputs[name];
    if (shape?.kind === 'stack') return '';
    return name in block.fields ? labelOf(block.fields[name], shape) : slotWords(block.inputs[name], shape);
  };
  return wording
    .replaceAll(/\[(\w+)\]/g, fill)
    .replaceAll(/ +/g, ' ')
    .trim();
}

/** Without capitals, accents or ß, and with British and American colour alike. */
function plain(words: string): string {
  return words
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .toLowerCase()
    .replaceAll('colour', 'color')
    .replaceAll('ß', 'ss');
}

/** Whether every word of the query is somewhere in the text. */
export function hasWords(words: string, query: string): boolean {
  const searched = plain(words);
  return plain(query)
    .split(/\s+/)
    .every((word) => searched.includes(word));
}
