interface Settings {
  /** For bundles and other files. It is deleted at the end. */
  readonly folder: string;
  /** How many times to take each figure. */
  readonly runs: number;
  /** Only projects whose paths hold this. */
  readonly only: string;
  /** Scratch's own VM takes minutes. */
  readonly withScratch: boolean;
}

/** What each file in benchmarks/ exports as `benchmark`. The file's name is the benchmark's. */
export interface Benchmark {
  /** What is measured, in a sentence or two. */
  readonly about: string;
  /** Prints the figures. Throws if a result is wrong, but never because it is slow. */
  run(settings: Settings): Promise<void>;
}
