import type { Media } from '../media/index.ts';
import { render, type Message } from '../messages/index.ts';
import type { Block, Project, Value } from '../project/index.ts';
import type { Actor } from './actor.ts';
import { Cast } from './cast.ts';
import { seededStreams, type RandomSource } from './chance.ts';
import { Clock, FRAMES_A_SECOND } from './clock.ts';
import { removeActor } from './clones.ts';
import { codeOf, followProject } from './follow.ts';
import { startHats, testHats } from './hats.ts';
import { applyInput, type InputEvent } from './input.ts';
import { Keyboard } from './keyboard.ts';
import { clearEffects } from './looks.ts';
import { Memory, OutOfMemory } from './memory.ts';
import { Monitors } from './monitors.ts';
import { Mouse } from './mouse.ts';
import { Pace } from './pace.ts';
import { PenLayer } from './pixels/pen-layer.ts';
import type { Compiler } from './program.ts';
import { Questions } from './questions.ts';
import { Scheduler } from './scheduler.ts';
import { Sounds } from './sounds.ts';
import { clearBubble, expireBubble } from './speech.ts';
import { Standstill } from './standstill.ts';
import { ScriptError, type Thread } from './thread.ts';
import { Trace } from './trace.ts';

interface RuntimeOptions {
  readonly compiler: Compiler;
  readonly media: Media;
  readonly seed?: number;
  /** Replaces the seeded streams, for comparing with another engine. */
  readonly random?: RandomSource;
}

/** A loaded project. It holds the parts together and runs a frame; each part keeps its own rules. */
export class Runtime {
  /** As loaded or last updated. `capture` gives it with the live state folded in. */
  project: Project;
  readonly media: Media;
  readonly random: RandomSource;
  readonly clock = new Clock();
  readonly pace = new Pace();
  readonly memory = new Memory(this);
  readonly cast = new Cast(this);
  readonly scheduler = new Scheduler(this.pace, new Standstill(this.cast));
  readonly keyboard = new Keyboard();
  readonly mouse = new Mouse(this);
  readonly questions = new Questions();
  readonly sounds = new Sounds();
  readonly monitors = new Monitors(this);
  readonly penLayer = new PenLayer();
  readonly trace: Trace;
  readonly stage: Actor;
  /** Each different one, once. */
  readonly warnings: Message[] = [];

  /** Why the run was ended, if it held too much. The green flag clears it. */
  outOfMemory: Message | undefined;
  /** Settings that blocks keep for the whole project. */
  tempo: number;
  counter = 0;
  speechLanguage = 'en';
  /** Gives the microphone's loudness, 0..100, or -1 without one. It is called only when a block asks. */
  loudness: () => number = () => -1;
  /** In live mode, asked before each statement whether to hold the frame there. `step` then goes on from it. */
  pausesAt: ((thread: Thread, blockId: string) => boolean) | undefined;
  /** For experiments: says which sprites and clones pass through each other, unfelt by the sensing blocks. */
  keepsApart: ((a: Actor, b: Actor) => boolean) | undefined;

  private readonly compiler: Compiler;
  private readonly warned = new Set<string>();

  constructor(project: Project, { compiler, media, seed = 1, random = seededStreams(seed) }: RuntimeOptions) {
    this.project = project;
    this.compiler = compiler;
    this.media = media;
    this.random = random;
    this.tempo = project.stage.tempo;
    this.trace = new Trace(this.clock, this.scheduler, compiler.mode === 'traced');
    const code = compiler.compile(project);
    this.stage = this.cast.add(project.stage, codeOf(code, project.stage));
    followProject(this, code);
  }

  /** Whether no script runs, and none can start without an input. */
  get isIdle(): boolean {
    return this.scheduler.threads.length === 0 && !this.cast.hasHats('test');
  }

  greenFlag(): void {
    this.stopAll();
    this.clock.resetTimer();
    this.questions.answer = '';
    for (const { original } of this.cast.families.values()) original.testsThatHeld.clear();
    this.outOfMemory = undefined;
    this.withinMemory(() => startHats(this, 'flag', undefined, this.trace.because({ kind: 'flag' })));
  }

  stopAll(): void {
    this.trace.report(this.stage, { kind: 'stop-all' });
    this.questions.clear();
    this.sounds.stopAll();
    for (const actor of [this.stage, ...this.cast.layers]) {
      clearBubble(actor);
      if (actor.isClone) {
        removeActor(actor);
      } else {
        clearEffects(actor);
        if (actor.pitch !== 0 || actor.pan !== 0) this.sounds.setEffects(actor, 0, 0);
      }
    }
    this.scheduler.clear();
  }

  /** Runs one frame, which comes `elapsedMs` after the last. */
  step(elapsedMs = 1000 / FRAMES_A_SECOND): void {
    this.withinMemory(() => {
      if (!this.scheduler.isPaused) this.beginFrame(elapsedMs);
      this.scheduler.runFrame();
    });
  }

  input(event: InputEvent): void {
    this.withinMemory(() => applyInput(this, event));
  }

  /**
   * Follows an edit. What the edit changed is taken over, and all other live state stays. Only in live mode do
   * scripts keep running. New assets must have been prepared by `media`.
   */
  update(project: Project): void {
    if (this.compiler.mode !== 'live') this.stopAll();
    this.project = project;
    followProject(this, this.compiler.compile(project));
  }

  /** Runs a clicked stack on the sprite itself, or stops it if it is running. Live mode only. */
  toggleScript(targetId: string, scriptId: string): void {
    const family = this.cast.families.get(targetId);
    const entry = family && this.compiler.clicked(family.target, scriptId);
    if (!entry) return;
    const running = family.original.threads.filter(
      (thread) => thread.entry.id === scriptId && thread.status !== 'done',
    );
    if (running.length === 0) this.withinMemory(() => this.scheduler.start(family.original, entry, undefined));
    for (const thread of running) thread.end();
  }

  /** The ids of the scripts that a sprite or its clones are running. */
  runningScripts(targetId: string): Set<string> {
    const threads = this.cast.families.get(targetId)?.members.flatMap((actor) => actor.threads) ?? [];
    return new Set(threads.filter((thread) => thread.status !== 'done').map((thread) => thread.entry.id));
  }

  /** What a reporter gives now, for a click on it or for its monitor. */
  evaluate(actor: Actor, reporter: Block): Value {
    try {
      return this.withinMemory(() => this.compiler.evaluate(actor, reporter)) ?? '';
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      this.warn(error.reason);
      return '';
    }
  }

  warn(message: Message): void {
    const text = render(message);
    if (!this.warned.has(text)) this.warnings.push(message);
    this.warned.add(text);
    this.trace.report(this.stage, { kind: 'warning', message });
  }

  private beginFrame(elapsedMs: number): void {
    this.clock.frame++;
    // As in Scratch, these hats see the clock of the frame before.
    const idleHats = testHats(this);
    this.clock.advance(elapsedMs);
    this.sounds.finishDue(this.clock.now);
    expireBubble(this.stage);
    this.cast.layers.forEach(expireBubble);
    this.scheduler.beginFrame(idleHats + this.monitors.shownCount);
  }

  /** Gives nothing if the run had to be ended. */
  private withinMemory<Result>(action: () => Result): Result | undefined {
    try {
      return action();
    } catch (error) {
      if (!(error instanceof OutOfMemory)) throw error;
      this.stopAll();
      this.memory.recover();
      this.outOfMemory = error.reason;
      this.warn(error.reason);
      return undefined;
    }
  }
}
