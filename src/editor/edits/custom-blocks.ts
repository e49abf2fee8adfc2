import type { Block, Input, Project, Script, Signature, Target } from '../../project/index.ts';
import { rewriteBlocks, rewriteScripts, withScripts } from './rewrite.ts';
import { sameOr } from './sharing.ts';
import { updateTarget } from './targets.ts';

/** How a file lays out a custom block. */
const DEFINITION = 'procedures_definition';
export const PROTOTYPE = 'procedures_prototype';
export const PROTOTYPE_INPUT = 'custom_block';
const CALL = 'procedures_call';
const ARGUMENT_FIELD = 'VALUE';
const REPORTERS = {
  '%s': 'argument_reporter_string_number',
  '%n': 'argument_reporter_string_number',
  '%b': 'argument_reporter_boolean',
} as const;

/** Text, number (only in old files) or boolean. */
type Placeholder = keyof typeof REPORTERS;

export interface Argument {
  readonly kind: Placeholder;
  readonly id: string;
  readonly text: string;
}

/** A piece of a custom block's wording. An argument's text is its name. */
export type Part = { readonly kind: 'label'; readonly text: string } | Argument;

export function isArgument(part: Part): part is Argument {
  return part.kind !== 'label';
}

export function partsOf({ code, argumentIds, argumentNames }: Signature): Part[] {
  return code.split(/(?<!\\)(%[snb])/).flatMap((piece, place): Part[] => {
    if (place % 2 === 0) return piece.trim() ? [{ kind: 'label', text: piece.trim().replaceAll('\\%', '%') }] : [];
    const index = (place - 1) / 2;
    const id = argumentIds[index];
    const text = argumentNames?.[index] ?? '';
    return id === undefined ? [] : [{ kind: piece as Placeholder, id, text }];
  });
}

export function signatureOf(parts: readonly Part[], warp: boolean): Signature {
  const words = parts.map((part) => (isArgument(part) ? part.kind : part.text.replaceAll(/%(?=[snb])/g, '\\%')));
  const args = parts.filter(isArgument);
  return {
    code: words.join(' '),
    argumentIds: args.map(({ id }) => id),
    argumentNames: args.map(({ text }) => text),
    argumentDefaults: args.map(({ kind }) => (kind === '%b' ? 'false' : '')),
    warp,
  };
}

/** The signature that a block defines, if it is a definition. */
export function definedBy(block: Block): Signature | undefined {
  const input = block.opcode === DEFINITION ? block.inputs[PROTOTYPE_INPUT] : undefined;
  return (input?.shadow ?? input?.blocks[0])?.signature;
}

export function isCall(block: Block): boolean {
  return block.opcode === CALL;
}

/** The target's custom blocks, one for each wording. */
export function customBlocksOf(target: Target): Signature[] {
  const signatures = target.scripts.flatMap((script) => definedBy(script.blocks[0]) ?? []);
  return signatures.filter(({ code }, index) => signatures.findIndex((other) => other.code === code) === index);
}

export function argumentReporter({ kind, text }: Argument, id: string): Block {
  return { id, opcode: REPORTERS[kind], fields: { [ARGUMENT_FIELD]: { value: text } }, inputs: {} };
}

export function definitionOf(signature: Signature, id: string): Block {
  const inputs = partsOf(signature)
    .filter(isArgument)
    .map((part): [string, Input] => [part.id, { shadow: argumentReporter(part, `${id}-${part.id}`), blocks: [] }]);
  const shadow = {
    id: `${id}-prototype`,
    opcode: PROTOTYPE,
    fields: {},
    inputs: Object.fromEntries(inputs),
    signature,
  };
  return { id, opcode: DEFINITION, fields: {}, inputs: { [PROTOTYPE_INPUT]: { shadow, blocks: [] } } };
}

/** A call, which keeps those of `filled` that are still its arguments. */
export function callOf(signature: Signature, id: string, filled: Block['inputs'] = {}): Block {
  const inputs = partsOf(signature)
    .filter(isArgument)
    .flatMap((part): [string, Input][] => {
      const kept = filled[part.id];
      if (kept) return [[part.id, kept]];
      const shadow = { id: `${id}-${part.id}`, opcode: 'text', fields: { TEXT: { value: '' } }, inputs: {} };
      return part.kind === '%b' ? [] : [[part.id, { shadow, blocks: [] }]];
    });
  const { code, argumentIds, warp } = signature;
  return { id, opcode: CALL, fields: {}, inputs: Object.fromEntries(inputs), signature: { code, argumentIds, warp } };
}

/** Gives a definition its new signature. The reporters under it follow their arguments' names. */
function redefine(script: Script, before: Signature, after: Signature): readonly Script[] {
  const oldArguments = partsOf(before).filter(isArgument);
  const newArguments = partsOf(after).filter(isArgument);
  return rewriteScripts([script], (block) => {
    if (definedBy(block)) return { ...block, inputs: definitionOf(after, block.id).inputs };
    const name = block.fields[ARGUMENT_FIELD]?.value;
    const old = oldArguments.find(({ kind, text }) => REPORTERS[kind] === block.opcode && text === name);
    const renamed = newArguments.find(({ id, text }) => id === old?.id && text !== name);
    return renamed ? argumentReporter(renamed, block.id) : block;
  });
}

/** Changes a custom block's wording and arguments, in its definition and in each call. */
export function changeCustomBlock(project: Project, targetId: string, before: Signature, after: Signature): Project {
  return updateTarget(project, targetId, (target) => {
    const scripts = target.scripts.flatMap((script) =>
      definedBy(script.blocks[0])?.code === before.code ? redefine(script, before, after) : script,
    );
    return rewriteBlocks(withScripts(target, sameOr(target.scripts, scripts)), (block) =>
      isCall(block) && block.signature?.code === before.code
        ? { ...block, ...callOf(after, block.id, block.inputs) }
        : block,
    );
  });
}
