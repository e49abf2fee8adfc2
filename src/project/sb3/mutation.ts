import * as z from 'zod';
import { isObject, isValue, jsonIn, type JsonObject } from '../json.ts';
import type { Block, Signature } from '../model.ts';
import { a, type Entry } from './entry.ts';

const STOP = 'control_stop';

/** A list written as JSON inside text. */
const listInText = <T>(item: z.ZodType<T>): z.ZodType<T[]> =>
  z.preprocess((given) => (typeof given === 'string' ? jsonIn(given) : given), z.array(item));

const names = listInText(a.text);
const defaults = listInText(z.unknown().transform((value) => (isValue(value) ? value : '')));

/** A custom block's signature, and whatever else of the mutation must be written back. */
export function readMutation(opcode: string, block: Entry): { signature?: Signature; mutation?: JsonObject } {
  const json = block.take('mutation', a.object);
  if (!json || opcode === STOP) return {};
  const entry = json.proccode === undefined ? undefined : block.child('mutation', json);
  if (!entry) return { mutation: json };

  const code = entry.take('proccode', a.text) ?? '';
  const argumentIds = entry.take('argumentids', names) ?? [];
  const argumentNames = entry.take('argumentnames', names);
  const argumentDefaults = entry.take('argumentdefaults', defaults);
  // Scratch writes "null" on calls that it made before the definition had a setting.
  const warp = entry.take('warp', a.boolean.catch(false)) ?? false;
  entry.drop('tagName', 'children');
  return {
    signature: {
      code,
      argumentIds,
      ...(argumentNames && { argumentNames }),
      ...(argumentDefaults && { argumentDefaults }),
      warp,
    },
    mutation: entry.rest().unknown,
  };
}

export function writeMutation(block: Block, hasNext: boolean): JsonObject | undefined {
  const kept = isObject(block.unknown?.mutation) ? block.unknown.mutation : undefined;
  const element = { tagName: 'mutation', children: [] };
  if (block.opcode === STOP) {
    // Without this, Scratch's editor gives the block no notch and fails to load what follows it.
    const goesOn = hasNext || String(block.fields.STOP_OPTION?.value).startsWith('other');
    return { ...element, hasnext: String(goesOn) };
  }
  if (!block.signature) return kept;
  const { code, argumentIds, argumentNames, argumentDefaults, warp } = block.signature;
  return {
    ...element,
    proccode: code,
    argumentids: JSON.stringify(argumentIds),
    ...(argumentNames && {
      argumentnames: JSON.stringify(argumentNames),
      argumentdefaults: JSON.stringify(argumentDefaults ?? argumentNames.map(() => '')),
    }),
    warp: String(warp),
    ...kept,
  };
}
