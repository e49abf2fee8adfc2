import { signatureOf } from '../../compiler/index.ts';
import { blocksIn, targetsOf, type Block, type Script, type Target } from '../../project/index.ts';
import { causeBy, causesOf, chosen, factsOf, isReceiver, messageOf, specOf, stacksOf } from '../scripts/index.ts';
import { advise, type Advice, type Program } from './program.ts';

/** Messages that go nowhere, and scripts that nothing starts. */
export function idleScripts(program: Program): Advice[] {
  const targets = targetsOf(program.project);
  const scripts = targets.flatMap((target) => target.scripts.map(({ blocks }) => ({ target, blocks })));
  const received = new Set(scripts.flatMap(({ blocks: [hat] }) => (isReceiver(hat) ? [messageOf(hat)] : [])));
  const unheard = program.blocks.filter(
    ({ block }) => factsOf(block).sends === 'message' && chosen(block) !== undefined && !received.has(messageOf(block)),
  );
  // A cause that is itself never reached counts too: the advice belongs where the chain begins.
  const causes = new Set(
    scripts.flatMap(({ target, blocks }) => blocksIn(blocks).map((block) => causeBy(block, target))),
  );
  const unstarted = scripts.filter((script) => !causesOf(script).some((cause) => causes.has(cause)));
  return [
    ...unheard.map(({ target, block }) => advise('nobody-receives', target, [block], { name: chosen(block) ?? '' })),
    ...unstarted.flatMap(({ target, blocks }) => whyIdle(target, blocks)),
  ];
}

/** A single loose block, or a hat with nothing under it, is only untidy. */
function whyIdle(target: Target, blocks: Script['blocks']): Advice[] {
  const [top] = blocks;
  const spec = specOf(top);
  if (!spec || countOf(blocks) < 2) return [];
  if (spec.shape !== 'hat') return [advise('no-hat', target, [top])];
  if (spec.trigger === 'message') return [advise('nobody-sends', target, [top], { name: chosen(top) ?? '' })];
  if (spec.trigger === 'clone') return [advise('never-cloned', target, [top])];
  const name = signatureOf(top)?.code.replaceAll(/%[snb]/g, '…');
  return name === undefined ? [] : [advise('never-called', target, [top], { name })];
}

function countOf(stack: readonly Block[]): number {
  return stack.reduce((sum, block) => sum + 1 + countOf(stacksOf(block).flat()), 0);
}
