import { render } from '../messages/index.ts';
import type { Value } from '../project/index.ts';
import { compare, named, type RecordedInput, type Runtime, type Trigger } from '../runtime/index.ts';

/** How many frames a run lasts if nothing else ends it. */
const DEFAULT_FRAMES = 300;
/** A run that talks without end keeps only its first words. */
const MAX_SAID = 100_000;
const INPUT_TRIGGERS: readonly Trigger[] = ['key', 'click'];

export interface RunOptions {
  /** 300 unless given, and without limit if there is an `until`. */
  readonly frames?: number;
  /** Ends the run when a variable of the stage equals a value, as Scratch's `=` sees it. */
  readonly until?: { readonly name: string; readonly value: Value };
  readonly inputs?: readonly RecordedInput[];
}

interface SpriteState {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly direction: number;
  readonly size: number;
  readonly costume: string;
  readonly visible: boolean;
  readonly clones: number;
}

interface Said {
  readonly frame: number;
  readonly sprite: string;
  readonly text: string;
}

interface State {
  /** The stage's, by name. */
  readonly variables: Readonly<Record<string, Value>>;
  readonly lists: Readonly<Record<string, readonly Value[]>>;
  readonly sprites: readonly SpriteState[];
}

export interface RunResult extends State {
  readonly frames: number;
  readonly ended: 'frames' | 'until' | 'idle' | 'out-of-memory';
  readonly said: readonly Said[];
  readonly warnings: readonly string[];
}

export function stateOf({ project, stage, cast }: Runtime): State {
  const sprites = project.sprites.flatMap(({ id }) => {
    const family = cast.families.get(id);
    if (!family) return [];
    const { name, x, y, direction, size, costume, visible } = family.original;
    return [{ name, x, y, direction, size, costume: costume.name, visible, clones: family.members.length - 1 }];
  });
  return {
    variables: Object.fromEntries([...stage.variables.values()].map(({ name, value }) => [name, value])),
    lists: Object.fromEntries([...stage.lists.values()].map(({ name, items }) => [name, items])),
    sprites,
  };
}

function reaches(runtime: Runtime, until: RunOptions['until']): boolean {
  const cell = until && named(runtime.stage.variables, until.name);
  return cell !== undefined && until !== undefined && compare(cell.value, until.value) === 0;
}

/** Presses the green flag and runs as fast as it can, a thirtieth of a second a frame. */
export function run(runtime: Runtime, { until, frames, inputs = [] }: RunOptions = {}): RunResult {
  const lastFrame = frames ?? (until ? Infinity : DEFAULT_FRAMES);
  const firstFrame = runtime.clock.frame;
  const pending = inputs.toSorted((a, b) => a.frame - b.frame).reverse();
  const listens = INPUT_TRIGGERS.some((trigger) => runtime.cast.hasHats(trigger));
  const said: Said[] = [];
  let frame = 0;

  runtime.greenFlag();
  const stopListening = runtime.trace.listen((event) => {
    if (event.kind !== 'speech' || event.text === '' || said.length >= MAX_SAID) return;
    said.push({ frame: event.frame - firstFrame, sprite: event.actor.name, text: event.text });
  });
  let ended: RunResult['ended'] = 'frames';
  while (frame < lastFrame && ended === 'frames') {
    frame++;
    for (let input = pending.at(-1); input && input.frame <= frame; input = pending.at(-1)) {
      runtime.input(input);
      pending.pop();
    }
    runtime.step();
    const mayStart = pending.length > 0 && (listens || runtime.monitors.shownCount > 0);
    if (runtime.outOfMemory) ended = 'out-of-memory';
    else if (reaches(runtime, until)) ended = 'until';
    else if (runtime.isIdle && !mayStart) ended = 'idle';
  }
  stopListening();
  return { frames: frame, ended, ...stateOf(runtime), said, warnings: runtime.warnings.map(render) };
}
