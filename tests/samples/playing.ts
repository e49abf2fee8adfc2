import { load, stateOf } from '../../src/engine/index.ts';
import type { Actor, Runtime, TraceEvent } from '../../src/runtime/index.ts';
import { readFolder } from '../support/folders.ts';
import { media } from '../support/media.ts';
import { idle, sign, type Bot, type Hands, type View } from './bots/view.ts';

export const SECOND = 30;

/** A sample that is played with keys and the mouse alone, and watched. */
export class Playing {
  readonly runtime: Runtime;
  readonly events: TraceEvent[] = [];
  private held: string[] = [];

  private constructor(runtime: Runtime) {
    this.runtime = runtime;
    runtime.trace.listen((event) => this.events.push(event));
  }

  /** Opens a folder of samples/ and presses the green flag. */
  static async start(folder: string, seed = 1): Promise<Playing> {
    const game = new Playing(await load(readFolder(`samples/${folder}`), { media, mode: 'traced', seed }));
    game.greenFlag();
    return game;
  }

  /** Forgets what has happened so far, and runs the new game's first frame. */
  greenFlag(): void {
    this.runtime.greenFlag();
    this.events.length = 0;
    this.play(idle, 1);
  }

  get frame(): number {
    return this.runtime.clock.frame;
  }

  get view(): View {
    const seen = this.runtime.cast.layers
      .filter((actor) => actor.visible)
      .map(({ name, x, y, costume }) => ({ name, x, y, costume: costume.name }));
    return { frame: this.frame, seen, variables: stateOf(this.runtime).variables };
  }

  /** The words on the sign that shows. */
  get message(): string {
    return sign(this.view) === undefined ? '' : this.sprite('Sign').picture.words.join(' ');
  }

  get shownVariables(): string[] {
    const { monitors } = this.runtime;
    return monitors.all.filter(({ visible }) => visible).map((monitor) => monitors.cellOf(monitor)!.name);
  }

  value(variable: string): number {
    return Number(stateOf(this.runtime).variables[variable]);
  }

  sprite(name: string): Actor {
    return this.runtime.cast.sprite(name)!;
  }

  visible(name: string): Actor[] {
    return this.runtime.cast.layers.filter((actor) => actor.name === name && actor.visible);
  }

  play(bot: Bot, frames: number): void {
    for (let frame = 0; frame < frames; frame++) this.step(bot(this.view));
  }

  hold(key: string, frames: number): void {
    this.play(() => ({ keys: [key] }), frames);
  }

  /** Throws if it has not happened within two minutes of play. */
  playUntil(bot: Bot, happened: () => boolean): void {
    for (let frame = 0; !happened(); frame++) {
      if (frame > 120 * SECOND) throw new Error(`It never happened: ${String(happened)}`);
      this.play(bot, 1);
    }
  }

  playToTheEnd(bot: Bot): void {
    this.playUntil(bot, () => this.runtime.isIdle);
  }

  eventsOf<Kind extends TraceEvent['kind']>(kind: Kind) {
    return this.events.filter((event): event is TraceEvent & { kind: Kind } => event.kind === kind);
  }

  changesOf(variable: string) {
    return this.eventsOf('variable')
      .filter(({ cell }) => cell.name === variable)
      .map(({ frame, by, before, after }) => ({ frame, by, step: Number(after) - Number(before) }));
  }

  starts(sound: string) {
    return this.eventsOf('sound-start').filter(({ playing }) => playing.sound.name === sound);
  }

  /** The times that a sound played to its end. */
  finishes(sound: string) {
    return this.eventsOf('sound-end').filter(({ playing, finished }) => finished && playing.sound.name === sound);
  }

  private step({ keys = [], mouse, down = false }: Hands): void {
    const { runtime, held } = this;
    for (const key of held) if (!keys.includes(key)) runtime.input({ key, down: false });
    for (const key of keys) if (!held.includes(key)) runtime.input({ key, down: true });
    this.held = keys;
    const { x, y } = mouse ?? runtime.mouse;
    runtime.input({ mouse: [x, y], down });
    runtime.step();
  }
}

/** How many frames lie between each of some events and the next. */
export function gapsBetween(events: readonly { frame: number }[]): number[] {
  return events.slice(1).map(({ frame }, index) => frame - events[index]!.frame);
}

/** `wait (1) seconds` in a loop takes a frame or two more than a second, as in Scratch. */
export function isASecond(frames: number): boolean {
  return frames >= SECOND && frames <= SECOND + 2;
}
