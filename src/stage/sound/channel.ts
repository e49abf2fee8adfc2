import type { Actor } from '../../runtime/index.ts';

/** A change of level takes about this long, so that it does not click. */
const GLIDE_SECONDS = 0.008;
const FADE_MS = 60;

/** The way to the loudspeaker for one sound, note or drum, at its sprite's volume and pan. */
export class Channel {
  readonly actor: Actor;
  readonly input: GainNode;
  private readonly panner: StereoPannerNode;

  constructor(output: AudioNode, actor: Actor) {
    this.actor = actor;
    // Made stereo first, or the panner would make a mono sound quieter.
    this.input = new GainNode(output.context, {
      gain: actor.volume / 100,
      channelCount: 2,
      channelCountMode: 'explicit',
    });
    this.panner = new StereoPannerNode(output.context, { pan: actor.pan / 100 });
    this.input.connect(this.panner).connect(output);
  }

  follow(): void {
    this.glide(this.input.gain, this.actor.volume / 100);
    this.glide(this.panner.pan, this.actor.pan / 100);
  }

  close(): void {
    this.glide(this.input.gain, 0);
    setTimeout(() => this.panner.disconnect(), FADE_MS);
  }

  private glide(param: AudioParam, value: number): void {
    param.setTargetAtTime(value, this.input.context.currentTime, GLIDE_SECONDS);
  }
}
