/** A repeatable stream of numbers from 0 up to 1 (the Park–Miller generator), for noise and for scattering things. */
export function chance(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = ((seed + 1) * 1_234_567) % modulus;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}
