import { load } from '../../../src/engine/index.ts';
import type { Media } from '../../../src/media/index.ts';
import { readProject, type Project } from '../../../src/project/index.ts';
import type { InputEvent, Runtime } from '../../../src/runtime/index.ts';
import { media } from '../../support/media.ts';
import { scriptedPlayer } from '../../support/scripted-player.ts';
import { snapshot, type Snapshot } from '../../support/snapshots.ts';
import type { Scratch } from './peer.ts';
import { standInRandom } from './stand-in.ts';
import { withTheirCostumes, type DrawnCostumes } from './their-costumes.ts';

/** Scratch keeps a sprite's box in single precision, so a bounce leaves it a few hundred-thousandths off. */
const TOLERANCE = 1e-3;
const PROPERTIES = ['name', 'x', 'y', 'direction', 'size', 'costume', 'visible', 'bubble'] as const;

export interface Options {
  readonly frames: number;
  /** Numbers must be the same to the last bit. */
  readonly exact?: boolean;
  readonly seed?: number;
  /** On both sides. Scratch needs minutes for 300 frames of a game that polls through all of the usual 10,000. */
  readonly turnsAFrame?: number;
}

function alike(ours: unknown, theirs: unknown, exact: boolean): boolean {
  if (Array.isArray(ours) && Array.isArray(theirs)) {
    return ours.length === theirs.length && ours.every((item, index) => alike(item, theirs[index], exact));
  }
  const isNear = typeof ours === 'number' && typeof theirs === 'number' && Math.abs(ours - theirs) < TOLERANCE;
  return Object.is(ours, theirs) || (isNear && !exact);
}

const show = (value: unknown) => (typeof value === 'number' ? String(value) : JSON.stringify(value)?.slice(0, 200));

function differenceInFrame(ours: Snapshot, theirs: Snapshot, exact: boolean): string | undefined {
  if (ours.length !== theirs.length) return `${ours.length - 1} sprites and clones, not ${theirs.length - 1}`;
  for (const [index, actor] of ours.entries()) {
    const other = theirs[index]!;
    const pairs: [string, unknown, unknown][] = PROPERTIES.map((key) => [key, actor[key], other[key]]);
    for (const kind of ['variables', 'lists'] as const) {
      // Two variables may have one name.
      for (const [name, ...held] of other[kind]) {
        const namesakes = actor[kind].filter(([own]) => own === name).map(([, ...values]) => values);
        pairs.push([name, namesakes.find((values) => alike(values, held, exact)) ?? namesakes[0], held]);
      }
    }
    const [what, mine, scratch] = pairs.find(([, a, b]) => !alike(a, b, exact)) ?? [];
    if (what !== undefined) return `${what} of ${actor.name} is ${show(mine)}, not ${show(scratch)}`;
  }
  return undefined;
}

function firstDifference(ours: readonly Snapshot[], theirs: readonly Snapshot[], exact = false) {
  for (const [index, state] of ours.entries()) {
    const difference = differenceInFrame(state, theirs[index]!, exact);
    if (difference) return `frame ${index + 1}: ${difference}`;
  }
  return undefined;
}

async function playHere(
  project: Project,
  assets: Media,
  options: Options,
  player: (runtime: Runtime) => () => InputEvent[],
) {
  const draw = standInRandom();
  const runtime = await load(project, { media: assets, random: (actor) => draw(actor.name) });
  const { scheduler } = runtime;
  scheduler.turnsAFrame = options.turnsAFrame ?? scheduler.turnsAFrame;
  const nextInputs = player(runtime);
  const inputsByFrame: InputEvent[][] = [];
  const states: Snapshot[] = [];
  runtime.greenFlag();
  while (states.length < options.frames) {
    const inputs = nextInputs();
    for (const input of inputs) runtime.input(input);
    runtime.step();
    inputsByFrame.push(inputs);
    states.push(snapshot(runtime));
  }
  return { states, inputsByFrame, turnsAFrame: scheduler.turnsAFrame };
}

/** Scratch's play of a file: what it was given, and what came of it. */
export interface Recording {
  readonly inputsByFrame: readonly InputEvent[][];
  readonly states: readonly Snapshot[];
  readonly costumes: DrawnCostumes;
}

/** The scripted player must see a stage to aim at, so it plays here first and Scratch gets the same inputs. */
export async function recordOnScratch(scratch: Scratch, file: Uint8Array, options: Options): Promise<Recording> {
  const player = (runtime: Runtime) => scriptedPlayer(runtime, options.seed);
  const { inputsByFrame, turnsAFrame } = await playHere(readProject(file).project, media, options, player);
  const states = await scratch.play(file, inputsByFrame, turnsAFrame);
  return { inputsByFrame, states, costumes: await scratch.drawnCostumes() };
}

/**
 * Plays a file with the random numbers, keys, clicks and answers that Scratch had. `difference` is the first thing
 * that differs in any frame: a variable, a list, the layers, or the place, costume or bubble of a sprite or clone. If
 * there is one, the file is played again with the costumes as Scratch drew them.
 */
export async function compareWithRecording(theirs: Recording, file: Uint8Array, options: Options) {
  const { project } = readProject(file);
  async function differenceWith(assets: Media): Promise<string | undefined> {
    const inputs = theirs.inputsByFrame.values();
    const ours = await playHere(project, assets, options, () => () => inputs.next().value!);
    return firstDifference(ours.states, theirs.states, options.exact);
  }
  const difference = await differenceWith(media);
  if (!difference) return {};
  return { difference, withTheirCostumes: await differenceWith(withTheirCostumes(media, project, theirs.costumes)) };
}

export async function compareWithScratch(scratch: Scratch, file: Uint8Array, options: Options) {
  return compareWithRecording(await recordOnScratch(scratch, file, options), file, options);
}
