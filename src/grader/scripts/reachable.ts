import { signatureOf } from '../../compiler/index.ts';
import { blocksIn, targetsOf, type Block, type Project, type Script, type Target } from '../../project/index.ts';
import { chosen, factsOf, specOf } from './blocks.ts';

/** The cause of whatever the flag, a key, a click or the clock starts. */
const ALWAYS = 'the player';

export interface PlacedScript {
  readonly target: Target;
  readonly blocks: Script['blocks'];
}

/** The message that a block sends or receives, in the one case that Scratch compares them in. */
export function messageOf(block: Block): string | undefined {
  return chosen(block)?.toUpperCase();
}

export function isReceiver(block: Block): boolean {
  return specOf(block)?.trigger === 'message';
}

/** What a block can set going. `*` stands for a choice that is worked out while the game runs. */
export function causeBy(block: Block, target: Target): string {
  const { sends, custom } = factsOf(block);
  if (custom === 'call') return `call ${target.id} ${block.signature?.code}`;
  if (sends === 'message') return `message ${messageOf(block) ?? '*'}`;
  if (sends !== 'clone') return ALWAYS;
  const name = chosen(block) ?? '*';
  return `clone ${name === '_myself_' ? target.name : name}`;
}

/** Any one of these starts the script. */
export function causesOf({ target, blocks: [hat] }: PlacedScript): string[] {
  const spec = specOf(hat);
  if (spec?.shape !== 'hat') return [];
  if (spec.facts.custom) return [`call ${target.id} ${signatureOf(hat)?.code}`];
  if (spec.trigger === 'message') return [`message ${messageOf(hat)}`, 'message *'];
  return spec.trigger === 'clone' ? [`clone ${target.name}`, 'clone *'] : [ALWAYS];
}

/** The scripts that can ever start: by the flag, by the player, or by another that can. In the project's order. */
export function reachableScripts(project: Project): PlacedScript[] {
  const scripts = targetsOf(project).flatMap((target) => target.scripts.map(({ blocks }) => ({ target, blocks })));
  const waiting = new Map<string, PlacedScript[]>();
  for (const script of scripts) {
    for (const cause of causesOf(script)) waiting.set(cause, [...(waiting.get(cause) ?? []), script]);
  }
  const reached = new Set<PlacedScript>();
  const causes = new Set([ALWAYS]);
  for (const cause of causes) {
    for (const script of waiting.get(cause) ?? []) {
      reached.add(script);
      for (const block of blocksIn(script.blocks)) causes.add(causeBy(block, script.target));
    }
  }
  return scripts.filter((script) => reached.has(script));
}
