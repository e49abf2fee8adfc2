import type { Project, Target } from '../project/index.ts';
import type { Actor } from './actor.ts';
import type { Runtime } from './runtime.ts';

function liveState(target: Target, actor: Actor): Pick<Target, 'currentCostume' | 'volume' | 'variables' | 'lists'> {
  return {
    currentCostume: actor.costumeIndex,
    volume: actor.volume,
    variables: target.variables.map((variable) => ({
      ...variable,
      value: actor.variables.get(variable.id)?.value ?? variable.value,
    })),
    lists: target.lists.map((list) => ({ ...list, items: actor.lists.get(list.id)?.items ?? list.items })),
  };
}

/** The project with the live positions, looks, values and shown monitors folded in. Clones are not saved. */
export function capture(runtime: Runtime): Project {
  const { project, cast, stage } = runtime;
  const layers = cast.layers.filter((actor) => !actor.isClone);
  const sprites = project.sprites.map((sprite) => {
    const actor = cast.families.get(sprite.id)?.original;
    if (!actor) return sprite;
    const { x, y, direction, size, visible, draggable, rotationStyle } = actor;
    const layer = layers.indexOf(actor) + 1;
    return { ...sprite, ...liveState(sprite, actor), x, y, direction, size, visible, draggable, rotationStyle, layer };
  });
  return {
    ...project,
    stage: { ...project.stage, ...liveState(project.stage, stage), tempo: runtime.tempo },
    sprites,
    monitors: runtime.monitors.all,
  };
}
