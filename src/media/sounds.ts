import { InputError, type Message } from '../messages/index.ts';
import type { Asset, Sound } from '../project/index.ts';
import { bytesOf, causeOf } from './faults.ts';
import type { Host } from './host.ts';
import { message } from './messages.ts';
import { readMp3 } from './mp3.ts';
import type { SoundFile } from './sound-file.ts';
import type { Samples } from './types.ts';
import { isWav, readWav } from './wav.ts';

/** Decoded, a minute of stereo takes 23 MB. */
export const MAX_SOUND_MINUTES = 20;

const SILENCE: Samples = { rate: 48000, channels: [new Float32Array(0)] };

/** Goes by the bytes, never by the file's ending. Throws if they are no sound that we can play. */
export function readSoundFile(bytes: Uint8Array): SoundFile {
  const file = isWav(bytes) ? readWav(bytes) : readMp3(bytes);
  if (!file) throw new InputError(message('not-a-sound'));
  if (file.sampleCount / file.rate > MAX_SOUND_MINUTES * 60) {
    throw new InputError(message('too-long', { limit: MAX_SOUND_MINUTES }));
  }
  return file;
}

interface Track {
  readonly file?: SoundFile;
  readonly problem?: Message;
  samples?: Promise<Samples>;
}

function trackOf(asset: Asset): Track {
  try {
    return { file: readSoundFile(bytesOf(asset)) };
  } catch (error) {
    return { problem: causeOf(error) };
  }
}

/** Keeps each sound for as long as a project holds its bytes. */
export class Sounds {
  private readonly tracks = new WeakMap<Uint8Array | Asset, Track>();
  private readonly host: Host;

  constructor(host: Host) {
    this.host = host;
  }

  seconds(sound: Sound): number {
    const { file } = this.trackFor(sound);
    return file ? file.sampleCount / file.rate : 0;
  }

  samples(sound: Sound): Promise<Samples> {
    const track = this.trackFor(sound);
    track.samples ??= track.file?.decode(this.host).catch(() => SILENCE) ?? Promise.resolve(SILENCE);
    return track.samples;
  }

  problem(sound: Sound): Message | undefined {
    return this.trackFor(sound).problem;
  }

  forget({ asset }: Sound): void {
    this.tracks.delete(asset.bytes ?? asset);
  }

  private trackFor({ asset }: Sound): Track {
    const key = asset.bytes ?? asset;
    let track = this.tracks.get(key);
    if (!track) {
      track = trackOf(asset);
      this.tracks.set(key, track);
    }
    return track;
  }
}
