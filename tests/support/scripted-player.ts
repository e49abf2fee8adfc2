import { blocksIn, targetsOf, type Project } from '../../src/project/index.ts';
import type { InputEvent, Runtime } from '../../src/runtime/index.ts';
import { seeded } from './seeded.ts';

function keysOf(project: Project) {
  const blocks = targetsOf(project).flatMap((target) => target.scripts.flatMap((script) => blocksIn(script.blocks)));
  const named = blocks.flatMap(({ fields }) => (fields.KEY_OPTION ? [String(fields.KEY_OPTION.value)] : []));
  return [...new Set(['space', ...named.filter((key) => key !== 'any')])];
}

/**
 * Plays any project at random: holds the keys that it names, clicks its sprites and the stage, and answers its
 * questions. Each call gives the inputs for the next frame.
 */
export function scriptedPlayer(runtime: Runtime, seed = 1): () => InputEvent[] {
  const { between, chance, pick } = seeded(seed);
  const keys = keysOf(runtime.project);
  const held = new Set<string>();
  let pressedAt: [number, number] | undefined;

  function aim(): [number, number] {
    const shown = runtime.cast.layers.filter(({ visible, x, y }) => visible && Math.abs(x) < 235 && Math.abs(y) < 175);
    if (shown.length === 0 || chance(0.4)) return [between(-230, 230), between(-170, 170)];
    const { x, y } = pick(shown);
    return [Math.round(x), Math.round(y)];
  }

  return () => {
    const inputs: InputEvent[] = [];
    for (const key of held) {
      const down = chance(0.85);
      if (!down) held.delete(key);
      inputs.push({ key, down });
    }
    if (chance(0.12)) held.add(pick(keys));
    if (pressedAt && chance(0.5)) {
      inputs.push({ mouse: pressedAt, down: false });
      pressedAt = undefined;
    } else if (!pressedAt && chance(0.1)) {
      const mouse = aim();
      pressedAt = chance(0.6) ? mouse : undefined;
      inputs.push(pressedAt ? { mouse, down: true } : { mouse });
    }
    if (runtime.questions.current && chance(0.2)) inputs.push({ answer: pick(['1', '3', '10', 'yes']) });
    return inputs;
  };
}
