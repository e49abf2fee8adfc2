import type { Block } from '../project/index.ts';
import type { Entry } from '../runtime/index.ts';
import type { BlockSpec } from './declaration.ts';

/** What starts a script with this hat. */
export function triggerOf(hat: Block, { trigger, inputs }: BlockSpec): Pick<Entry, 'id' | 'trigger' | 'match'> {
  const [name = ''] = Object.keys(inputs);
  const wanted = trigger === 'test' ? undefined : hat.fields[name]?.value;
  return { id: hat.id, trigger, match: wanted === undefined ? undefined : matchFor(String(wanted), trigger === 'key') };
}

/** The runtime upper-cases the name of each key, message and backdrop before it compares. */
function matchFor(name: string, isKey: boolean): string {
  return (isKey && name === ' ' ? 'space' : name).toUpperCase();
}
