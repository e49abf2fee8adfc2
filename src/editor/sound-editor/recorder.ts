import type { Samples } from '../../media/index.ts';
import { InputError } from '../../messages/index.ts';
import { peakOf, tidied } from './levels.ts';
import { message } from './messages.ts';

const RATE = 44_100;

/** An open microphone. Nothing that it hears leaves the page. */
export class Recorder {
  private readonly stream: MediaStream;
  private readonly context = new AudioContext();
  private readonly meter = new AnalyserNode(this.context);
  private readonly tape: MediaRecorder;

  private constructor(stream: MediaStream) {
    this.stream = stream;
    this.tape = new MediaRecorder(stream);
    this.context.createMediaStreamSource(stream).connect(this.meter);
  }

  /** Throws an `InputError` that says why there is no microphone. */
  static async open(): Promise<Recorder> {
    try {
      // A browser's filters are made for calls, and would take a clap or a whistle for noise.
      const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
      return new Recorder(await navigator.mediaDevices.getUserMedia({ audio }));
    } catch (error) {
      const isRefused = error instanceof DOMException && error.name === 'NotAllowedError';
      throw new InputError(message(isRefused ? 'microphone-refused' : 'no-microphone'), { cause: error });
    }
  }

  /** How loud it is at this moment, from 0 to 1. */
  get level(): number {
    const wave = new Float32Array(this.meter.fftSize);
    this.meter.getFloatTimeDomainData(wave);
    return Math.min(1, peakOf(wave));
  }

  /** Records until `stop`, or until the microphone is unplugged. Gives nothing if it heard nothing. */
  async record(): Promise<Samples | undefined> {
    const taped = new Promise<Blob>((resolve) => {
      this.tape.addEventListener('dataavailable', ({ data }) => resolve(data), { once: true });
    });
    this.tape.start();
    const bytes = await (await taped).arrayBuffer();
    // A take that was stopped at once holds nothing to decode.
    const audio = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(bytes).catch(() => undefined);
    return audio && tidied(audio.getChannelData(0), RATE);
  }

  stop(): void {
    this.tape.stop();
  }

  close(): void {
    for (const track of this.stream.getTracks()) track.stop();
    void this.context.close();
  }
}
