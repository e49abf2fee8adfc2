import { STAGE_HEIGHT, STAGE_WIDTH, type Runtime } from '../runtime/index.ts';
import { drawAhead } from './drawing/scene.ts';
import { Screen } from './drawing/screen.ts';
import { warmUp } from './drawing/warm-up.ts';
import { FrameTimer } from './frame-timer.ts';
import { InputQueue } from './input/input-queue.ts';
import { listenToKeys } from './input/keys.ts';
import { listenToPointer } from './input/pointer.ts';
import { wording } from './messages.ts';
import { Bubbles } from './overlay/bubbles.ts';
import { make } from './overlay/markup.ts';
import { Monitors } from './overlay/monitors.ts';
import { Notice } from './overlay/notice.ts';
import { Prompt } from './overlay/prompt.ts';
import { Loudspeaker } from './sound/loudspeaker.ts';
import { Microphone } from './sound/microphone.ts';
import { wakeVoices } from './sound/voice.ts';
import type { StageEditing, StageOptions, StageView } from './types.ts';
import './stage.css';
import './overlay/monitors.css';

/** A 4K screen's worth. More pixels would only slow the game. */
const MAX_ZOOM = 6;
/** A frame that took less than this leaves time to get a costume or a sound ready. */
const QUICK_FRAME_MS = 10;

/** What belongs to the runtime being shown. */
interface Shown {
  readonly runtime: Runtime;
  readonly microphone: Microphone;
  readonly stopListening: () => void;
  /** The costumes of its first picture are ready. */
  hasPixels: boolean;
  warming?: { readonly zoom: number; readonly steps: AsyncGenerator<void> };
}

class Stage implements StageView {
  readonly element = make('div', {
    class: 'stage-view',
    tabindex: '0',
    role: 'application',
    'aria-label': wording('stage'),
  });
  editing: StageEditing | undefined;
  turbo = false;
  paused = false;
  slowness = 1;
  director: (() => void) | undefined;

  private readonly options: StageOptions;
  private readonly life = new AbortController();
  private readonly surface = make('div', { class: 'stage-surface' });
  private readonly bubbles = new Bubbles();
  private readonly monitors = new Monitors();
  private readonly prompt = new Prompt(this.element);
  private readonly notice = new Notice(this.element);
  private readonly overlay = make(
    'div',
    { class: 'stage-overlay' },
    this.bubbles.element,
    this.monitors.element,
    this.prompt.element,
    this.notice.element,
  );
  readonly screen = new Screen(this.surface);
  private readonly loudspeaker = new Loudspeaker(this.life.signal);
  private readonly timer = new FrameTimer();
  private readonly inputs = new InputQueue();
  private shown: Shown | undefined;
  private width = STAGE_WIDTH;
  private ticks = 0;

  constructor(options: StageOptions) {
    const { signal } = this.life;
    this.options = options;
    this.element.append(this.surface, this.overlay);

    const send = this.inputs.push.bind(this.inputs);
    listenToKeys(this.element, send, signal);
    listenToPointer(
      { element: this.surface, send, runtime: () => this.shown?.runtime, editing: () => this.editing },
      signal,
    );
    this.surface.addEventListener('pointerdown', () => this.focus());

    // A hidden page gets no frames, so the game waits for the player to come back.
    document.addEventListener('visibilitychange', () => this.rest(), { signal });
    const observer = new ResizeObserver(([entry]) => this.resize(entry!.contentRect.width));
    observer.observe(this.element);
    signal.addEventListener('abort', () => observer.disconnect());
    requestAnimationFrame(this.refresh);
  }

  show(runtime: Runtime): void {
    if (runtime === this.shown?.runtime) return;
    this.leave();
    const microphone = new Microphone(() => this.loudspeaker.context);
    if (!this.director) runtime.loudness = () => microphone.loudness();
    const shown: Shown = {
      runtime,
      microphone,
      hasPixels: false,
      stopListening: runtime.trace.listen((event) => {
        this.loudspeaker.play(event);
        this.notice.follow(event);
      }),
    };
    this.shown = shown;
    this.resize(this.element.clientWidth);
    void drawAhead(runtime, this.zoom).then(() => (shown.hasPixels = true));
    if (runtime.project.extensions.includes('text2speech')) wakeVoices();
    this.timer.rest();
  }

  focus(): void {
    this.element.focus({ preventScroll: true });
  }

  thumbnail(width: number): Promise<Blob> {
    const canvas = new OffscreenCanvas(width, Math.round((width * STAGE_HEIGHT) / STAGE_WIDTH));
    this.screen.copyTo(canvas, this.shown?.runtime, this.zoom);
    // Chromium makes a PNG only in idle time, and a busy game would then hold up the save that waits for it.
    return canvas.convertToBlob({ type: 'image/webp', quality: 1 });
  }

  destroy(): void {
    this.leave();
    this.life.abort();
    this.screen.close();
    this.element.remove();
  }

  /** The screen's pixels to a stage unit. */
  private get zoom(): number {
    return Math.min(Math.round(this.width * devicePixelRatio) / STAGE_WIDTH, MAX_ZOOM);
  }

  private get isAtRest(): boolean {
    return this.paused || (!this.director && !this.shown?.runtime.scheduler.threads.length);
  }

  private resize(width: number): void {
    if (width < 1) return;
    this.width = width;
    this.overlay.style.scale = String(width / STAGE_WIDTH);
  }

  private leave(): void {
    this.shown?.stopListening();
    this.shown?.microphone.close();
    this.shown = undefined;
    this.loudspeaker.silence();
    this.notice.hide();
  }

  private rest(): void {
    this.timer.rest();
    this.loudspeaker.setPaused(document.hidden || this.paused);
  }

  private readonly refresh = (now: number): void => {
    if (this.life.signal.aborted) return;
    const elapsed = this.timer.tick(now);
    // Asking for each refresh of the display keeps the whole browser busy, so a stage at rest goes by a timer.
    if (this.isAtRest && !document.hidden) setTimeout(() => this.refresh(performance.now()), this.timer.wait(now));
    else requestAnimationFrame(this.refresh);
    if (elapsed !== undefined && ++this.ticks % this.slowness === 0) this.frame(elapsed);
  };

  private frame(elapsed: number): void {
    const inputs = this.inputs.take();
    const { shown, zoom } = this;
    if (!shown) return;
    const { runtime } = shown;
    const started = performance.now();
    if (!this.director) for (const input of inputs) runtime.input(input);
    this.loudspeaker.setPaused(this.paused);
    if (!this.paused) this.step(shown, elapsed);
    // A game that has not begun can wait for its picture, and the page is free meanwhile.
    if (!shown.hasPixels && this.isAtRest) return;

    this.screen.draw(runtime, zoom);
    this.bubbles.show(runtime);
    this.monitors.show(runtime, this.editing);
    this.prompt.show(runtime);
    if (!this.paused) this.options.onFrame?.();

    if (shown.warming?.zoom !== zoom) shown.warming = { zoom, steps: warmUp(runtime, zoom) };
    if (performance.now() - started < QUICK_FRAME_MS) void shown.warming.steps.next();
  }

  private step({ runtime, microphone }: Shown, elapsed: number): void {
    if (this.director) return this.director();
    const { clock, scheduler } = runtime;
    const today = new Date();
    clock.calendar = { startedAt: today.getTime() - clock.now - elapsed, offsetMinutes: -today.getTimezoneOffset() };
    scheduler.turbo = this.turbo;
    microphone.listen();
    try {
      runtime.step(elapsed);
    } catch (error) {
      runtime.stopAll();
      (this.options.onFault ?? reportError)(error);
    }
  }
}

export async function createStage(options: StageOptions = {}): Promise<StageView> {
  const stage = new Stage(options);
  await stage.screen.open();
  return stage;
}
