/** Scratch's scale: how much a sound is boosted, and how slowly the reading falls. */
const BOOST = 1.63;
const FALL = 0.6;

/** The microphone is asked for the first time that a project reads its loudness, and never before. */
export class Microphone {
  private readonly context: () => AudioContext;
  private stream: Promise<MediaStream | undefined> | undefined;
  private analyser: AnalyserNode | undefined;
  private readonly wave = new Float32Array(2048);
  private level = 0;

  constructor(context: () => AudioContext) {
    this.context = context;
  }

  /** 0..100, or -1 until there is a microphone. */
  loudness(): number {
    this.stream ??= this.open();
    return this.analyser ? Math.min(100, Math.round(100 * Math.sqrt(this.level * BOOST))) : -1;
  }

  /** Takes the reading for a frame. */
  listen(): void {
    if (!this.analyser) return;
    this.analyser.getFloatTimeDomainData(this.wave);
    const power = this.wave.reduce((sum, sample) => sum + sample * sample, 0) / this.wave.length;
    this.level = Math.max(Math.sqrt(power), this.level * FALL);
  }

  close(): void {
    void this.stream?.then((stream) => stream?.getTracks().forEach((track) => track.stop()));
  }

  private async open(): Promise<MediaStream | undefined> {
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ audio: true });
      const context = this.context();
      this.analyser = new AnalyserNode(context, { fftSize: this.wave.length });
      context.createMediaStreamSource(stream).connect(this.analyser);
      return stream;
    } catch {
      // Refused or absent: the block reads -1, as in Scratch.
      return undefined;
    }
  }
}
