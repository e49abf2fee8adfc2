import { load, screenshot } from '../../src/engine/index.ts';
import { createMedia, type Host } from '../../src/media/index.ts';
import { readProject } from '../../src/project/index.ts';
import { mix, type Mode } from '../../src/runtime/index.ts';
import { scriptedPlayer } from './scripted-player.ts';
import { snapshot } from './snapshots.ts';

/** The parts of an event that are the runtime's own objects, by what tells them apart. */
const IDENTITIES = ['serial', 'id'];

function plain(key: string, value: unknown) {
  if (typeof value === 'number') return Object.is(value, -0) ? '-0' : `${value}`;
  if (key === 'parent' || key === 'playing') return undefined;
  const identity = value instanceof Object && IDENTITIES.find((name) => name in value);
  return identity ? (value as Record<string, unknown>)[identity] : value;
}

/** Plays a file with a scripted player. Gives every event and state as a line, and last the work and the picture. */
export async function wholeTrace(file: Uint8Array, host: Host, mode: Mode, frames: number): Promise<string[]> {
  const runtime = await load(readProject(file).project, { media: await createMedia(host), mode, seed: 5 });
  const nextInputs = scriptedPlayer(runtime, 5);
  const lines: string[] = [];
  runtime.trace.listen((event) => lines.push(JSON.stringify(event, plain)));
  runtime.greenFlag();
  while (runtime.clock.frame < frames) {
    for (const input of nextInputs()) runtime.input(input);
    runtime.step();
    lines.push(JSON.stringify(snapshot(runtime), plain));
  }
  return [...lines, `work ${runtime.scheduler.work}`, `picture ${screenshot(runtime).data.reduce(mix, 0)}`];
}
