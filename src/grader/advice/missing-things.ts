import type { ChoiceSource } from '../../compiler/index.ts';
import type { Project, Target } from '../../project/index.ts';
import { chosen } from '../scripts/index.ts';
import { advise, menuSourceOf, type Advice, type Program } from './program.ts';

/** What a menu may hold besides a name: `_mouse_`, a position, `next backdrop` and the like. */
const NOT_A_NAME = /^(_\w+_|[\d.]*|(next|previous|random) (costume|backdrop))$/;

/** Menus that name a sprite, costume, backdrop or sound that has been deleted. */
export function missingThings({ project, blocks }: Program): Advice[] {
  return blocks.flatMap(({ target, block }) => {
    const kind = menuSourceOf(block);
    const name = chosen(block);
    if (kind === undefined || name === undefined || NOT_A_NAME.test(name)) return [];
    const isThere = thingsOf(project, target)[kind]?.some((thing) => thing.name === name) ?? true;
    return isThere ? [] : [advise('missing', target, [block], { kind, name })];
  });
}

function thingsOf(
  { sprites, stage }: Project,
  target: Target,
): Partial<Record<ChoiceSource, readonly { name: string }[]>> {
  return {
    sprites,
    'other-sprites': sprites,
    costumes: target.costumes,
    backdrops: stage.costumes,
    sounds: target.sounds,
  };
}
