import type { JsonObject } from '../json.ts';
import type { Block, Field, Input, Script, Value } from '../model.ts';
import { abbreviationByOpcode, BLOCK_ONLY, BLOCK_OVER_SHADOW, SHADOW_ONLY } from './abbreviations.ts';
import { writeMutation } from './mutation.ts';

/** JSON has no Infinity or NaN. As text they read back as the same numbers. */
export function writeValue(value: Value): Value {
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}

interface Place {
  readonly parent: string | null;
  readonly shadow?: boolean;
  readonly position?: { readonly x: number; readonly y: number };
}

/** One sprite's scripts as the file's table of linked blocks. `commentIds` gives the comment pinned to a block. */
export function writeScripts(scripts: readonly Script[], commentIds: ReadonlyMap<string, string>): JsonObject {
  const table = new Map<string, unknown>();

  /** A block written short has no id, so one with a comment stays in full. */
  const abbreviate = (stack: readonly Block[]): Value[] | undefined => {
    const [block] = stack;
    if (!block || stack.length > 1 || block.unknown || commentIds.has(block.id)) return undefined;
    const abbreviation = abbreviationByOpcode.get(block.opcode);
    const field = abbreviation && block.fields[abbreviation.field];
    if (!field) return undefined;
    if (abbreviation.kind === 'literal') {
      // Scratch refuses a whole project for one short colour that is not #rrggbb, or a short boolean.
      const isAccepted =
        block.opcode === 'colour_picker'
          ? /^#[\da-f]{6}$/i.test(String(field.value))
          : typeof field.value !== 'boolean';
      return isAccepted ? [abbreviation.code, writeValue(field.value)] : undefined;
    }
    return field.id === undefined ? undefined : [abbreviation.code, String(field.value), field.id];
  };

  const writeInput = ({ shadow, blocks }: Input, parent: string): unknown[] => {
    const top = abbreviate(blocks) ?? writeStack(blocks, { parent });
    if (!shadow) return [top === null ? SHADOW_ONLY : BLOCK_ONLY, top];
    const under = abbreviate([shadow]) ?? writeStack([shadow], { parent, shadow: true });
    return top === null ? [SHADOW_ONLY, under] : [BLOCK_OVER_SHADOW, top, under];
  };

  const writeStack = (stack: readonly Block[], { parent, shadow = false, position }: Place): string | null => {
    for (const [index, block] of stack.entries()) {
      const next = stack[index + 1]?.id ?? null;
      const inputs: [string, unknown][] = [];
      // Holds the block's place, so that it stands before what it contains.
      table.set(block.id, undefined);
      for (const [name, input] of Object.entries(block.inputs)) inputs.push([name, writeInput(input, block.id)]);
      table.set(block.id, {
        ...block.unknown,
        opcode: block.opcode,
        next,
        parent: stack[index - 1]?.id ?? parent,
        inputs: Object.fromEntries(inputs),
        fields: Object.fromEntries(Object.entries(block.fields).map(([name, field]) => [name, writeField(field)])),
        shadow,
        topLevel: index === 0 && position !== undefined,
        ...(index === 0 && position),
        mutation: writeMutation(block, next !== null),
        comment: commentIds.get(block.id),
      });
    }
    return stack[0]?.id ?? null;
  };

  for (const { x, y, blocks } of scripts) {
    const [first] = blocks;
    const short = abbreviationByOpcode.get(first.opcode)?.kind === 'reporter' ? abbreviate(blocks) : undefined;
    if (short) table.set(first.id, [...short, x, y]);
    else writeStack(blocks, { parent: null, position: { x, y } });
  }
  return Object.fromEntries(table);
}

function writeField({ value, id }: Field): unknown[] {
  return [writeValue(value), id ?? null];
}
