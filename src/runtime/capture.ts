import type { Project, Target } from '../project/index.ts';
import type { Actor } from './actor.ts';
import { isBulky, sizeOfActor } from './holdings.ts';
import type { ListCell } from './list-cell.ts';
import type { Runtime } from './runtime.ts';
import type { Cell } from './variables.ts';

/** With more than this in its variables and lists, a file might be past the limit for opening it. */
const MOST_BYTES_SAVED = 10e6;

type LiveState = Pick<Target, 'currentCostume' | 'volume' | 'variables' | 'lists'>;

function liveState(target: Target, actor: Actor, isTooLarge: boolean): LiveState {
  const saved = <Live extends Cell | ListCell>(cell: Live | undefined): Live | undefined =>
    cell && isTooLarge && isBulky(cell) ? undefined : cell;
  return {
    currentCostume: actor.costumeIndex,
    volume: actor.volume,
    variables: target.variables.map((variable) => ({
      ...variable,
      value: saved(actor.variables.get(variable.id))?.value ?? variable.value,
    })),
    lists: target.lists.map((list) => ({ ...list, items: saved(actor.lists.get(list.id))?.items ?? list.items })),
  };
}

/** The project with the live positions, looks, values and shown monitors folded in. Clones are not saved. */
export function capture(runtime: Runtime): Project {
  const { project, cast, stage } = runtime;
  const layers = cast.layers.filter((actor) => !actor.isClone);
  const isTooLarge = [stage, ...layers].reduce((sum, actor) => sum + sizeOfActor(actor), 0) > MOST_BYTES_SAVED;
  const sprites = project.sprites.map((sprite) => {
    const actor = cast.families.get(sprite.id)?.original;
    if (!actor) return sprite;
    const { x, y, direction, size, visible, draggable, rotationStyle } = actor;
    const layer = layers.indexOf(actor) + 1;
    return {
      ...sprite,
      ...liveState(sprite, actor, isTooLarge),
      x,
      y,
      direction,
      size,
      visible,
      draggable,
      rotationStyle,
      layer,
    };
  });
  return {
    ...project,
    stage: { ...project.stage, ...liveState(project.stage, stage, isTooLarge), tempo: runtime.tempo },
    sprites,
    monitors: runtime.monitors.all,
  };
}
