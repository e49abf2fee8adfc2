import { blocksIn, type Block, type Script, type Signature, type Value } from '../project/index.ts';
import type { BlockTable } from './declaration.ts';

/** A plain function may nest calls this deep, and make this many in all, so that it always returns soon. */
const PLAIN_DEPTH = 20;
const PLAIN_CALLS = 1000;

/** A custom block's definition. */
export interface Procedure {
  readonly definition: Block;
  readonly signature: Signature;
  readonly body: readonly Block[];
  /** It can neither wait nor run away, so it is a plain function and not a generator. */
  readonly isPlain: boolean;
}

export function signatureOf(definition: Block): Signature | undefined {
  const prototype = definition.inputs['custom_block'];
  return (prototype?.shadow ?? prototype?.blocks[0])?.signature;
}

/** What each argument is when the call has no such input, as happens with an empty condition. */
export function defaultArgument({ argumentDefaults }: Signature, index: number): Value {
  return argumentDefaults?.[index] ?? '';
}

/** The custom blocks that a body calls, or undefined if it has a block that can yield. */
function callsOf(body: readonly Block[], table: BlockTable): string[] | undefined {
  const calls: string[] = [];
  for (const block of blocksIn(body)) {
    const facts = table.get(block.opcode)?.facts;
    if (facts?.waits || facts?.loops || facts?.stops) return undefined;
    if (facts?.custom === 'call' && block.signature) calls.push(block.signature.code);
  }
  return calls;
}

/** A sprite's custom blocks by their wording. Of two with the same wording, the first counts. */
export function findProcedures(scripts: readonly Script[], table: BlockTable): Map<string, Procedure> {
  const found = new Map<string, Omit<Procedure, 'isPlain'> & { calls: string[] | undefined }>();
  for (const { blocks } of scripts) {
    const [definition] = blocks;
    const signature = table.get(definition.opcode)?.facts.custom === 'definition' ? signatureOf(definition) : undefined;
    if (!signature || found.has(signature.code)) continue;
    const body = blocks.slice(1);
    found.set(signature.code, { definition, signature, body, calls: callsOf(body, table) });
  }

  // Each round finds the plain ones that call only those of earlier rounds.
  let costs = new Map<string, number>();
  for (let round = 0; round < PLAIN_DEPTH; round++) {
    const known = costs;
    costs = new Map();
    for (const [code, { calls }] of found) {
      const cost = calls?.reduce((sum, call) => sum + (found.has(call) ? (known.get(call) ?? Infinity) : 0), 1);
      if (cost !== undefined && cost <= PLAIN_CALLS) costs.set(code, cost);
    }
    if (costs.size === known.size) break;
  }
  return new Map([...found].map(([code, procedure]) => [code, { ...procedure, isPlain: costs.has(code) }]));
}
