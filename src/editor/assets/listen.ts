import { signal } from '@preact/signals';
import type { Sound } from '../../project/index.ts';
import { mediaReady } from '../state/media.ts';

/** Whatever was given to `listen` to stand for the sound that is playing. */
export const playing = signal<unknown>(undefined);

let audio: AudioContext | undefined;
let source: AudioBufferSourceNode | undefined;

export function hush(): void {
  source?.stop();
  source = undefined;
  playing.value = undefined;
}

/** Plays one sound on its own, outside the game. */
export async function listen(key: unknown, sound: Sound | Promise<Sound>): Promise<void> {
  hush();
  playing.value = key;
  audio ??= new AudioContext();
  void audio.resume();
  const { rate, channels } = await (await mediaReady()).samples(await sound);
  if (playing.peek() !== key || source) return;
  const length = channels[0]?.length;
  if (!length) return hush();

  // The buffer runs at the device's rate, as browsers refuse some that files have.
  const buffer = audio.createBuffer(channels.length, length, audio.sampleRate);
  channels.forEach((channel, index) => buffer.getChannelData(index).set(channel));
  const started = new AudioBufferSourceNode(audio, { buffer, playbackRate: rate / audio.sampleRate });
  started.addEventListener('ended', () => source === started && hush());
  started.connect(audio.destination);
  started.start();
  source = started;
}
