import { blockTable, shownBlock, shownValue } from '../../../blocks/index.ts';
import type { InputShape } from '../../compiler/index.ts';
import { contentOf, type Block } from '../../project/index.ts';

export interface Line {
  /** How many blocks it lies inside. */
  readonly depth: number;
  readonly words: string;
}

/** A script for a person to read, in their language. The text form is for reading back, and is always English. */
export function linesOf(stack: readonly Block[], depth = 0): Line[] {
  return stack.flatMap((block) => {
    const lines: Line[] = [];
    let words = '';
    for (const piece of piecesOf(block)) {
      if (typeof piece === 'string') {
        words += piece;
      } else {
        lines.push({ depth, words: words.trim() }, ...linesOf(piece, depth + 1));
        words = '';
      }
    }
    return words.trim() ? [...lines, { depth, words: words.trim() }] : lines;
  });
}

/** A line without the names and words in it. */
export function shapeOf({ words }: Line): string {
  return words.replaceAll(/\[[^\]]*\]|\((?![-\d.]+\))[^()]*\)/g, '_');
}

/** A block's words with its slots filled in, and between them the stacks that it holds. */
function piecesOf(block: Block): (string | readonly Block[])[] {
  const spec = blockTable.get(block.opcode);
  if (block.signature) return [customWords(block)];
  if (!spec) return [block.opcode, ...Object.values(block.inputs).flatMap(({ blocks }) => (blocks[0] ? [blocks] : []))];
  const { text } = shownBlock(spec);
  const prototype = spec.facts.custom === 'definition' && contentOf(block.inputs.custom_block);
  if (prototype) return [`${text} ${customWords(prototype)}`];
  return text.split(/\[(\w+)\]/).map((piece, at) => {
    if (at % 2 === 0) return piece;
    const shape = spec.inputs[piece];
    if (shape?.kind === 'stack') return block.inputs[piece]?.blocks ?? [];
    const field = block.fields[piece];
    if (!field) return slotOf(block, piece, shape);
    // A variable is nothing but its name.
    return text === `[${piece}]` ? String(field.value) : `[${shownValue(shape, String(field.value))} ▾]`;
  });
}

/** A definition names its inputs, and a call fills them. */
function customWords(block: Block): string {
  const { code = '', argumentIds = [], argumentNames } = block.signature ?? {};
  let at = -1;
  return code.replaceAll(/%[snb]/g, () =>
    argumentNames ? `(${argumentNames[++at] ?? ''})` : slotOf(block, argumentIds[++at] ?? ''),
  );
}

function slotOf({ inputs }: Block, name: string, shape?: InputShape): string {
  const { shadow, blocks: [reporter] = [] } = inputs[name] ?? {};
  if (reporter) {
    const words = piecesOf(reporter).filter((piece) => typeof piece === 'string');
    return blockTable.get(reporter.opcode)?.shape === 'predicate' ? `<${words.join('')}>` : `(${words.join('')})`;
  }
  const value = String(Object.values(shadow?.fields ?? {})[0]?.value ?? '');
  if (shape?.kind === 'condition') return '<>';
  return shape?.kind === 'menu' || shape?.kind === 'message' ? `(${shownValue(shape, value)} ▾)` : `(${value})`;
}
