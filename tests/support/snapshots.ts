import type { Runtime } from '../../src/runtime/index.ts';

/** Everything that scripts can change, for the stage and then each sprite and clone from the back to the front. */
export function snapshot(runtime: Runtime) {
  return [runtime.stage, ...runtime.cast.layers].map((actor) => ({
    name: actor.name,
    x: actor.x,
    y: actor.y,
    direction: actor.direction,
    size: actor.size,
    costume: actor.costumeIndex,
    visible: actor.visible,
    bubble: actor.bubble?.text ?? '',
    variables: [...actor.variables.values()].map(({ name, value }) => [name, value] as const),
    lists: [...actor.lists.values()].map(({ name, items }) => [name, items.length, ...items.slice(-200)] as const),
  }));
}

export type Snapshot = ReturnType<typeof snapshot>;
