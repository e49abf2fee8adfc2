import { blocksIn, type Block, type Script, type Signature, type Value } from '../project/index.ts';
import { SIZE } from '../runtime/index.ts';
import type { BlockTable } from './declaration.ts';

/** A plain function may nest calls this deep, and make this many in all, so that it always returns soon. */
const PLAIN_DEPTH = 20;
const PLAIN_CALLS = 1000;

/** A custom block's definition. */
export interface Procedure {
  readonly definition: Block;
  readonly signature: Signature;
  readonly body: readonly Block[];
  /** What a call counts as in memory. Each argument needs two locals, and each block may need one. */
  readonly size: number;
  /** It can neither wait nor run away, so it is a plain function and not a generator. */
  readonly isPlain: boolean;
  /** It has a block that takes time, or calls a custom block that may wait. */
  readonly mayWait: boolean;
  /** The same for a loop that nothing can follow. */
  readonly mayLoopForever: boolean;
}

export function signatureOf(definition: Block): Signature | undefined {
  const prototype = definition.inputs['custom_block'];
  return (prototype?.shadow ?? prototype?.blocks[0])?.signature;
}

/** What each argument is when the call has no such input, as happens with an empty condition. */
export function defaultArgument({ argumentDefaults }: Signature, index: number): Value {
  return argumentDefaults?.[index] ?? '';
}

/** A definition, with what its own blocks do. */
interface Definition extends Omit<Procedure, 'isPlain' | 'mayWait' | 'mayLoopForever'> {
  readonly calls: readonly string[];
  readonly waits: boolean;
  readonly loopsForever: boolean;
  readonly yields: boolean;
}

function survey(body: readonly Block[], table: BlockTable): Omit<Definition, keyof Procedure> {
  const found = { calls: [] as string[], waits: false, loopsForever: false, yields: false };
  for (const block of blocksIn(body)) {
    const { facts, shape } = table.get(block.opcode) ?? {};
    if (facts?.loops && shape === 'cap') found.loopsForever = true;
    if (facts?.waits) found.waits = true;
    if (facts?.waits || facts?.loops || facts?.stops) found.yields = true;
    if (facts?.custom === 'call' && block.signature) found.calls.push(block.signature.code);
  }
  return found;
}

/** Each round finds the plain ones that call only those of earlier rounds. */
function plainOnes(definitions: ReadonlyMap<string, Definition>): Set<string> {
  let costs = new Map<string, number>();
  for (let round = 0; round < PLAIN_DEPTH; round++) {
    const known = costs;
    costs = new Map();
    for (const [code, { calls, yields }] of definitions) {
      const cost = calls.reduce((sum, call) => sum + (definitions.has(call) ? (known.get(call) ?? Infinity) : 0), 1);
      if (!yields && cost <= PLAIN_CALLS) costs.set(code, cost);
    }
    if (costs.size === known.size) break;
  }
  return new Set(costs.keys());
}

/** Those that do something themselves, and all that can come to call them. */
function withCallers(definitions: ReadonlyMap<string, Definition>, does: 'waits' | 'loopsForever'): Set<string> {
  const callers = new Map([...definitions.keys()].map((code): [string, string[]] => [code, []]));
  const found = new Set<string>();
  for (const [code, definition] of definitions) {
    if (definition[does]) found.add(code);
    for (const call of definition.calls) callers.get(call)?.push(code);
  }
  // A set's loop also visits what is added meanwhile.
  for (const code of found) for (const caller of callers.get(code) ?? []) found.add(caller);
  return found;
}

/** A sprite's custom blocks by their wording. Of two with the same wording, the first counts. */
export function findProcedures(scripts: readonly Script[], table: BlockTable): Map<string, Procedure> {
  const found = new Map<string, Definition>();
  for (const { blocks } of scripts) {
    const [definition] = blocks;
    const signature = table.get(definition.opcode)?.facts.custom === 'definition' ? signatureOf(definition) : undefined;
    if (!signature || found.has(signature.code)) continue;
    const body = blocks.slice(1);
    const size = SIZE.call + SIZE.local * (2 * signature.argumentIds.length + blocksIn(body).length);
    found.set(signature.code, { definition, signature, body, size, ...survey(body, table) });
  }
  const plain = plainOnes(found);
  const waiting = withCallers(found, 'waits');
  const endless = withCallers(found, 'loopsForever');
  return new Map(
    [...found].map(([code, each]) => [
      code,
      { ...each, isPlain: plain.has(code), mayWait: waiting.has(code), mayLoopForever: endless.has(code) },
    ]),
  );
}
