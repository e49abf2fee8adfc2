import type { Samples } from '../../media/index.ts';
import { clamp, playbackRate, type Actor, type Playing, type TraceEvent } from '../../runtime/index.ts';
import { Channel } from './channel.ts';
import { playDrum } from './drums.ts';
import { playNote } from './instruments.ts';
import { limiter } from './limiter.ts';
import { hush, sayAloud } from './voice.ts';

/** Scratch's limit on notes and drums at once. */
const MAX_NOTES = 30;
/** The rates that every browser takes. A sound outside them is played faster or slower to make up. */
const LOWEST_RATE = 8000;
const HIGHEST_RATE = 96000;

interface Player {
  readonly channel: Channel;
  readonly source: AudioBufferSourceNode;
  /** What makes up for the buffer's rate. */
  readonly speed: number;
}

/** Plays what the runtime reports. The runtime alone decides how long anything lasts. */
export class Loudspeaker {
  private opened: AudioContext | undefined;
  private limited: AudioNode | undefined;
  private isPaused = false;
  private isSpeaking = false;
  private readonly buffers = new WeakMap<Samples, AudioBuffer>();
  /** A loop can restart a sound thousands of times in a frame, so none gets a player until the frame is over. */
  private readonly starting = new Set<Playing>();
  private readonly players = new Map<Playing, Player>();
  private readonly notes = new Set<Channel>();

  constructor(signal: AbortSignal) {
    // Browsers keep a page silent until it has been touched.
    for (const gesture of ['pointerup', 'keydown']) {
      addEventListener(gesture, () => this.isPaused || void this.context.resume(), { signal, capture: true });
    }
    signal.addEventListener('abort', () => void this.opened?.close());
  }

  get context(): AudioContext {
    return (this.opened ??= new AudioContext());
  }

  private get output(): AudioNode {
    return (this.limited ??= limiter(this.context.destination));
  }

  setPaused(paused: boolean): void {
    if (paused === this.isPaused) return;
    this.isPaused = paused;
    void (paused ? this.opened?.suspend() : this.opened?.resume());
  }

  play(event: TraceEvent): void {
    const { actor } = event;
    if (event.kind === 'sound-start') void this.startSound(event.playing);
    if (event.kind === 'sound-end') this.endSound(event.playing, event.finished);
    if (event.kind === 'sound-settings') this.follow(actor);
    if (event.kind === 'note')
      this.startNote(actor, (into) => playNote(into, event.instrument, event.note, event.seconds));
    if (event.kind === 'drum') this.startNote(actor, (into) => playDrum(into, event.drum));
    if (event.kind === 'stop-all') this.silence();
    if (event.kind === 'voice') {
      this.isSpeaking = true;
      sayAloud(event.text, event.voice, event.language, actor.volume);
    }
  }

  silence(): void {
    this.starting.clear();
    for (const playing of this.players.keys()) this.endSound(playing, false);
    for (const channel of this.notes) channel.close();
    this.notes.clear();
    if (this.isSpeaking) hush();
    this.isSpeaking = false;
  }

  private async startSound(playing: Playing): Promise<void> {
    const { actor, sound } = playing;
    this.starting.add(playing);
    const samples = await actor.runtime.media.samples(sound);
    if (!this.starting.delete(playing) || !samples.channels[0]?.length) return;
    const buffer = this.bufferOf(samples);
    const speed = samples.rate / buffer.sampleRate;
    const channel = new Channel(this.output, actor);
    const source = new AudioBufferSourceNode(this.context, { buffer, playbackRate: speed * playbackRate(actor) });
    this.players.set(playing, { channel, source, speed });
    source.addEventListener('ended', () => this.endSound(playing, false));
    source.connect(channel.input);
    source.start();
  }

  private endSound(playing: Playing, finished: boolean): void {
    // The loudspeaker runs a little behind the clock, so a sound whose time is up may play out its end.
    if (finished && this.context.state === 'running') return;
    this.starting.delete(playing);
    const player = this.players.get(playing);
    if (!player) return;
    this.players.delete(playing);
    player.channel.close();
    player.source.stop(this.context.currentTime + 0.05);
  }

  private startNote(actor: Actor, play: (into: AudioNode) => AudioScheduledSourceNode): void {
    if (this.notes.size >= MAX_NOTES) return;
    const channel = new Channel(this.output, actor);
    this.notes.add(channel);
    play(channel.input).addEventListener('ended', () => {
      this.notes.delete(channel);
      channel.close();
    });
  }

  private follow(actor: Actor): void {
    for (const { channel, source, speed } of this.players.values()) {
      if (channel.actor !== actor) continue;
      channel.follow();
      source.playbackRate.value = speed * playbackRate(actor);
    }
  }

  private bufferOf(samples: Samples): AudioBuffer {
    const known = this.buffers.get(samples);
    if (known) return known;
    const { channels, rate } = samples;
    const buffer = this.context.createBuffer(
      channels.length,
      channels[0]!.length,
      clamp(rate, LOWEST_RATE, HIGHEST_RATE),
    );
    channels.forEach((channel, index) => buffer.getChannelData(index).set(channel));
    this.buffers.set(samples, buffer);
    return buffer;
  }
}
