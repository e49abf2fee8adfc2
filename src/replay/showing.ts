import { batch, signal } from '@preact/signals';
import type { Evidence } from '../grader/index.ts';
import type { Media } from '../media/index.ts';
import { render, type Message } from '../messages/index.ts';
import type { Project } from '../project/index.ts';
import { FRAMES_A_SECOND } from '../runtime/index.ts';
import type { StageView } from '../stage/index.ts';
import { Playback } from '../playback/index.ts';

const seconds = (count: number): number => Math.round(count * FRAMES_A_SECOND);

/** A replay opens a little before its moment, or earlier still to take in what the grader did to bring it about. */
const LEAD_IN = { least: seconds(2), most: seconds(6), beforeNote: seconds(0.7) };
const LEAD_OUT = seconds(3);
/** The game stands still for this long at each new caption, and at the moment itself. */
const HOLD = { note: seconds(0.8), moment: seconds(1.2) };
/** A replay this short would be over in a blink, so each of its frames is held for a few more. */
const BLINK = { frames: seconds(1), hold: 3 };
/** After this, a caption no longer tells what is going on, unless a key is still down. */
const NOTE_LIFE = seconds(3);
/** How long a seek works before the page gets a turn. */
const SLICE_MS = 30;

/** What the grader is doing at a frame. */
export interface Scene {
  readonly frame: number;
  readonly note?: Message;
  readonly keys: readonly string[];
  readonly pointer?: { readonly x: number; readonly y: number; readonly isDown: boolean };
}

/** A replay on a stage. Whatever runtime the stage had stands still meanwhile, untouched. */
export class Showing {
  readonly scene = signal<Scene>({ frame: 0, keys: [] });
  readonly state = signal<'playing' | 'paused' | 'ended'>('playing');
  readonly evidence: Evidence;
  readonly lastFrame: number;
  private readonly view: StageView;
  private readonly fresh: () => Playback;
  private playback: Playback | undefined;
  private seeking: Playback | undefined;
  private hold = 0;

  constructor(view: StageView, project: Project, media: Media, evidence: Evidence) {
    this.view = view;
    this.evidence = evidence;
    this.lastFrame = Math.max(evidence.frame, evidence.replay.frames);
    this.fresh = () => new Playback(project, media, evidence.replay);
  }

  async playFromStart(): Promise<void> {
    const { frame, replay } = this.evidence;
    const noted = replay.steps.find((step) => step.note && step.frame > Math.max(1, frame - LEAD_IN.most));
    this.state.value = 'playing';
    await this.seek(Math.min(frame - LEAD_IN.least, (noted?.frame ?? Infinity) - LEAD_IN.beforeNote));
  }

  toggle(): void {
    if (this.state.value === 'ended') return void this.playFromStart();
    this.state.value = this.state.value === 'playing' ? 'paused' : 'playing';
    this.view.paused = this.state.value === 'paused';
  }

  /** For a person who drags the slider. */
  async scrub(frame: number): Promise<void> {
    this.state.value = frame < this.lastFrame ? 'paused' : 'ended';
    await this.seek(frame);
  }

  /** Called by the stage for each frame. */
  tick(): void {
    const { playback } = this;
    if (!playback || this.seeking || this.hold-- > 0) return;
    // The last sound has had its time to ring out.
    if (this.state.value !== 'playing') return void (this.view.paused = true);
    const before = playback.note;
    playback.prepare();
    if (playback.note && render(playback.note) !== (before && render(before))) this.hold = HOLD.note;
    else this.advance(playback);
    this.describe(playback);
  }

  close(): void {
    this.playback = this.seeking = undefined;
  }

  private advance(playback: Playback): void {
    if (playback.frame < this.lastFrame) playback.step();
    const moment = this.evidence.frame;
    const isOver = playback.frame >= this.lastFrame || playback.frame === moment + LEAD_OUT;
    if (this.lastFrame < BLINK.frames) this.hold = BLINK.hold;
    if (isOver || playback.frame === moment) this.hold = HOLD.moment;
    if (isOver) this.state.value = 'ended';
  }

  /** There is no going back in a run, so it starts over out of sight, where it also makes no sound. */
  private async seek(frame: number): Promise<void> {
    const playback = (this.seeking = this.fresh());
    while (playback.frame < frame) {
      const until = performance.now() + SLICE_MS;
      while (playback.frame < frame && performance.now() < until) playback.step();
      if (playback.frame < frame) await new Promise((resolve) => setTimeout(resolve));
      if (this.seeking !== playback) return;
    }
    batch(() => {
      [this.playback, this.seeking, this.hold] = [playback, undefined, 0];
      this.view.paused = this.state.value !== 'playing';
      this.view.show(playback.runtime);
      this.describe(playback);
    });
  }

  private describe({ frame, note, notedAt, hasPointer, runtime: { keyboard, mouse } }: Playback): void {
    const pointer = hasPointer ? { x: mouse.x, y: mouse.y, isDown: mouse.down } : undefined;
    const isCurrent = frame - notedAt < NOTE_LIFE || keyboard.held.size > 0;
    this.scene.value = { frame, note: isCurrent ? note : undefined, keys: [...keyboard.held], pointer };
  }
}
