/** The little of the package that we use. It has no types of its own. */
declare module 'jsfxr' {
  export const sfxr: {
    /** Random settings for one kind of sound. */
    generate(kind: string, options: { sample_rate: number }): object;
    /** `buffer` holds the samples, from -1 to 1. */
    toWave(settings: object): { buffer: number[] };
  };
}
