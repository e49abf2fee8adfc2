import type { Block, Project } from '../../project/index.ts';
import { reachableScripts, specOf, stacksOf, valuesOf, type PlacedScript } from '../scripts/index.ts';

/**
 * How a program is built, as hashes of its small pieces, in rising order. It holds no name, word or picture, so it
 * gives nothing of the program away.
 */
export interface Fingerprint {
  /** Each block with the one before it, whatever numbers stand in them. */
  readonly shapes: readonly number[];
  /** Each block with the very numbers that stand in it. */
  readonly details: readonly number[];
}

/** Only the scripts that can start count, and neither their order, nor the sprite that holds them, nor repeats. */
export function fingerprintOf(project: Project): Fingerprint {
  return printOf(reachableScripts(project));
}

export function printOf(scripts: readonly PlacedScript[]): Fingerprint {
  const shapes = new Set<number>();
  const details = new Set<number>();
  const visit = (stack: readonly Block[], within: string): void => {
    let before = within;
    for (const block of stack) {
      const shape = spelling(block, false);
      shapes.add(hash(`${before} ${shape}`));
      details.add(hash(spelling(block, true)));
      stacksOf(block).forEach((inner, index) => visit(inner, `${shape}${index}`));
      before = shape;
    }
  };
  for (const { blocks } of scripts) visit(blocks.slice(1), blocks[0].opcode);
  return { shapes: [...shapes].sort((a, b) => a - b), details: [...details].sort((a, b) => a - b) };
}

/** A block and all that fills its slots, without what a person names or words freely. */
function spelling(block: Block, withNumbers: boolean): string {
  if (specOf(block))
    return `${block.opcode}(${valuesOf(block)
      .map((value) => spelling(value, withNumbers))
      .join()})`;
  const typed = String(Object.values(block.fields)[0]?.value ?? '');
  return withNumbers && typed !== '' && Number.isFinite(Number(typed)) ? String(Number(typed)) : '_';
}

/** FNV-1a. */
function hash(text: string): number {
  let sum = 0x81_1c_9d_c5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01_00_01_93);
  return sum >>> 0;
}
