import { signal } from '@preact/signals';
import type { Samples } from '../../media/index.ts';
import type { Sound } from '../../project/index.ts';
import { mediaReady } from '../state/media.ts';

/** Whatever was given to `play` or `listen` to stand for the sound that is playing. */
export const playing = signal<unknown>(undefined);

let audio: AudioContext | undefined;
let source: AudioBufferSourceNode | undefined;

export function hush(): void {
  source?.stop();
  source = undefined;
  playing.value = undefined;
}

/** A page may start its sound only in answer to a click or a key. */
function claim(key: unknown): AudioContext {
  hush();
  playing.value = key;
  audio ??= new AudioContext();
  void audio.resume();
  return audio;
}

/** Plays samples on their own, outside the game. */
export function play(key: unknown, { rate, channels }: Samples): void {
  const context = claim(key);
  const length = channels[0]?.length;
  if (!length) return hush();

  // The buffer runs at the device's rate, as browsers refuse some that files have.
  const buffer = context.createBuffer(channels.length, length, context.sampleRate);
  channels.forEach((channel, index) => buffer.getChannelData(index).set(channel));
  const started = new AudioBufferSourceNode(context, { buffer, playbackRate: rate / context.sampleRate });
  started.addEventListener('ended', () => source === started && hush());
  started.connect(context.destination);
  started.start();
  source = started;
}

/** Plays a sound once it has loaded, unless another was asked for meanwhile. */
export async function listen(key: unknown, sound: Sound | Promise<Sound>): Promise<void> {
  claim(key);
  const samples = await (await mediaReady([])).samples(await sound);
  if (playing.peek() === key && !source) play(key, samples);
}
