import type { Aspect } from '../../compiler/index.ts';
import { blocksIn, contentOf, type Block } from '../../project/index.ts';
import { chosen, factsOf, reads, specOf, stacksOf, valuesOf, writes, type PlacedScript } from '../scripts/index.ts';
import {
  advise,
  isHide,
  isShow,
  menuSourceOf,
  takesTime,
  type Advice,
  type PlacedBlock,
  type Program,
} from './program.ts';

/** What only play can change. */
const PLAY: readonly Aspect[] = ['keys', 'mouse', 'touch', 'time'];

/** Tests whose answer is settled before the game has begun. */
export function uselessTests(program: Program): Advice[] {
  return [
    ...program.scripts.flatMap((script) => [...testedOnce(program, script), ...touchedWhileHidden(program, script)]),
    ...program.blocks.flatMap((placed) => [...emptyTest(placed), ...typedName(program, placed)]),
  ];
}

function testedOnce(program: Program, { target, blocks }: PlacedScript): Advice[] {
  if (specOf(blocks[0])?.trigger !== 'flag') return [];
  const found: Advice[] = [];
  for (const block of blocks.slice(1)) {
    // After a jump to a random place, one look around makes sense.
    if (blocksIn([block]).some((each) => factsOf(each).random) && writes(block, 'position')) break;
    const isIf = stacksOf(block).flat().length > 0 && !factsOf(block).loops;
    if (isIf && watchesPlay(program, blocksIn(valuesOf(block)))) found.push(advise('tested-once', target, [block]));
    else if (takesTime(block)) break;
  }
  return found;
}

/** It senses the player, or compares one counting variable with a number. Two variables may be a score and a record. */
function watchesPlay(program: Program, test: readonly Block[]): boolean {
  if (test.some((block) => reads(block, ...PLAY))) return true;
  const names = new Set(test.filter((block) => reads(block, 'variable')).map(chosen));
  const counts = ({ block }: PlacedBlock): boolean =>
    writes(block, 'variable') && reads(block, 'variable') && names.has(chosen(block));
  return names.size === 1 && program.blocks.some(counts);
}

function touchedWhileHidden(program: Program, { target, blocks }: PlacedScript): Advice[] {
  const shown = blocks.findIndex(isShow);
  if (shown < 0 || target.kind === 'stage') return [];
  const own = program.blocksOf(target);
  // Another script might show it in the meantime.
  if (own.filter(({ block }) => isShow(block)).length > 1) return [];
  const startsHidden = !target.visible || own.some(({ block, trigger }) => isHide(block) && trigger === 'flag');
  const hidden = blocks.slice(0, shown).findLastIndex(isHide);
  if (hidden < 0 && !(startsHidden && specOf(blocks[0])?.trigger === 'clone')) return [];
  return blocksIn(blocks.slice(hidden + 1, shown)).flatMap((block) => {
    const other = reads(block, 'touch') && menuSourceOf(block) ? chosen(block) : undefined;
    const isSprite = program.project.sprites.some(({ name }) => name === other);
    return isSprite ? [advise('hidden-touch', target, [block], { other: other! })] : [];
  });
}

/** An `if` with nothing in it at all is only unfinished. */
function emptyTest({ target, block }: PlacedBlock): Advice[] {
  const spec = specOf(block);
  const stacks = stacksOf(block);
  if (!spec || spec.shape === 'predicate' || (stacks.length > 0 && stacks.flat().length === 0)) return [];
  const isEmpty = Object.entries(spec.inputs).some(
    ([name, { kind }]) => kind === 'condition' && !contentOf(block.inputs[name]),
  );
  return isEmpty ? [advise('empty-test', target, [block])] : [];
}

/** `[score] = [10]`, with the name typed in. */
function typedName({ project }: Program, { target, block }: PlacedBlock): Advice[] {
  const values = valuesOf(block);
  if (specOf(block)?.shape !== 'predicate' || values.length !== 2 || values.some(specOf)) return [];
  const typed = values.map(({ fields }) => String(Object.values(fields)[0]?.value).trim().toLowerCase());
  const variable = [...project.stage.variables, ...target.variables].find(({ name }) =>
    typed.includes(name.toLowerCase()),
  );
  return variable ? [advise('typed-name', target, [block], { name: variable.name })] : [];
}
