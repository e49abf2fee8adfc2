import type { ChoiceSource } from '../../compiler/index.ts';
import { loadAgain } from '../../engine/index.ts';
import type { Media } from '../../media/index.ts';
import type { MessageParams, Message } from '../../messages/index.ts';
import { blocksIn, type Block, type Project, type Target } from '../../project/index.ts';
import type { Actor, Runtime, Trigger } from '../../runtime/index.ts';
import { factsOf, reachableScripts, specOf, type PlacedScript } from '../scripts/index.ts';
import { say } from './messages.ts';

/** A likely mistake. Plain data, so it can leave a worker. */
export interface Advice {
  readonly message: Message;
  readonly blocks: readonly { readonly targetId: string; readonly blockId: string }[];
}

export interface PlacedBlock {
  readonly target: Target;
  readonly block: Block;
  /** What starts its script. Absent in a custom block. */
  readonly trigger: Trigger | undefined;
}

/** What every rule reads. */
export interface Program {
  readonly project: Project;
  /** Only those that can ever start. */
  readonly scripts: readonly PlacedScript[];
  /** All the blocks of those scripts. */
  readonly blocks: readonly PlacedBlock[];
  blocksOf(target: Target): readonly PlacedBlock[];
  /** The sprite on a stage where nothing runs, to be measured. */
  actorOf(target: Target): Actor;
}

export function programOf(project: Project, media: Media): Program {
  const scripts = reachableScripts(project);
  const blocks = scripts.flatMap(({ target, blocks: stack }) =>
    blocksIn(stack).map((block) => ({ target, block, trigger: specOf(stack[0])?.trigger })),
  );
  let runtime: Runtime | undefined;
  return {
    project,
    scripts,
    blocks,
    blocksOf: (target) => blocks.filter((each) => each.target === target),
    actorOf: ({ id }) => (runtime ??= loadAgain(project, { media, mode: 'traced' })).cast.families.get(id)!.original,
  };
}

export function advise(
  key: Parameters<typeof say>[0],
  target: Target,
  blocks: readonly Block[],
  params: MessageParams = {},
): Advice {
  return {
    message: say(key, { sprite: target.name, ...params }),
    blocks: blocks.map(({ id }) => ({ targetId: target.id, blockId: id })),
  };
}

/** Whether other scripts may run before the block is done. A custom block might do anything. */
export function takesTime(block: Block): boolean {
  return blocksIn([block]).some((each) => {
    const { waits, loops, custom } = factsOf(each);
    return waits !== undefined || loops === true || custom === 'call';
  });
}

/** The things of the project that the block's first menu offers. */
export function menuSourceOf(block: Block): ChoiceSource | undefined {
  const [first] = Object.values(specOf(block)?.inputs ?? {});
  return first && 'choices' in first ? first.choices.find((choice) => 'from' in choice)?.from : undefined;
}

// Their facts are the same, so these two are known by name.
export const isShow = (block: Block): boolean => block.opcode === 'looks_show';
export const isHide = (block: Block): boolean => block.opcode === 'looks_hide';
