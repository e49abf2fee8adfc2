import { load, stateOf, type LoadOptions } from '../../src/engine/index.ts';
import type { Project } from '../../src/project/index.ts';
import type { TraceEvent } from '../../src/runtime/index.ts';
import { media } from './media.ts';
import { projectOf } from './projects.ts';

/** A project whose green flag has been pressed, with what a test wants to ask of it. */
export async function started(source: Project | Parameters<typeof projectOf>[0], options: Partial<LoadOptions> = {}) {
  const project = typeof source === 'object' && 'sprites' in source ? (source as Project) : projectOf(source);
  const runtime = await load(project, { media, ...options });
  const events: TraceEvent[] = [];
  runtime.greenFlag();
  runtime.trace.listen((event) => events.push(event));
  const game = {
    runtime,
    events,
    step: (frames = 1) => {
      for (let frame = 0; frame < frames; frame++) runtime.step();
      return game;
    },
    sprite: (name = 'Sprite1') => runtime.cast.sprite(name)!,
    variable: (name: string) => stateOf(runtime).variables[name],
    list: (name: string) => stateOf(runtime).lists[name],
    /** The events of one kind. */
    all: <Kind extends TraceEvent['kind']>(kind: Kind) =>
      events.filter((event): event is TraceEvent & { kind: Kind } => event.kind === kind),
  };
  return game;
}

/** The state one frame after running some blocks under the green flag. */
export async function after(blocks: string, sprite: Record<string, unknown> = {}) {
  return (await started({ Sprite1: { ...sprite, scripts: `when flag clicked\n${blocks}` } })).step();
}

/** What a reporter gives. */
export async function valueOf(reporter: string) {
  return (await after(`set [result v] to ${reporter}`)).variable('result');
}
