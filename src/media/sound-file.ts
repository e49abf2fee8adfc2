import type { Host } from './host.ts';
import type { Samples } from './types.ts';

/** A sound file whose length is known from its headers, without decoding it. */
export interface SoundFile {
  readonly format: 'wav' | 'mp3';
  readonly rate: number;
  readonly sampleCount: number;
  decode(host: Host): Promise<Samples>;
}
