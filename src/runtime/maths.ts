// JavaScript engines differ in the last bit of `Math.sin` and its kin. These are plain JavaScript, so that a run is
// the same in Node and in every browser.
import cosine from '@stdlib/math-base-special-cos';
import sine from '@stdlib/math-base-special-sin';

export { default as acos } from '@stdlib/math-base-special-acos';
export { default as asin } from '@stdlib/math-base-special-asin';
export { default as atan } from '@stdlib/math-base-special-atan';
export { default as atan2 } from '@stdlib/math-base-special-atan2';
export { default as exp } from '@stdlib/math-base-special-exp';
export { default as ln } from '@stdlib/math-base-special-ln';
export { default as pow } from '@stdlib/math-base-special-pow';
export { default as tan } from '@stdlib/math-base-special-tan';

/** A power of two. */
const ANGLES_KEPT = 4096;

/** Games meet the same angles again and again, so the last one near each whole degree is kept with its result. */
function remembering(find: (radians: number) => number): (radians: number) => number {
  const kept = new Float64Array(2 * ANGLES_KEPT);
  return (radians) => {
    // A place that is still empty holds 0, and -0 equals that too.
    if (radians === 0) return find(radians);
    const index = 2 * ((toDegrees(radians) + 0.5) & (ANGLES_KEPT - 1));
    if (kept[index] !== radians) {
      kept[index] = radians;
      kept[index + 1] = find(radians);
    }
    return kept[index + 1] ?? NaN;
  };
}

export const cos = remembering(cosine);
export const sin = remembering(sine);

const TEN_DECIMALS = 1e10;
/** In units of the tenth decimal, this is a thousand times what engines differ by. */
const DOUBT = 1e-3;

/** The engine's own function is quicker, and rounds to the same unless it falls almost midway. */
function toTenDecimals(quick: (radians: number) => number, sure: (radians: number) => number): typeof sure {
  return remembering((radians) => {
    const scaled = quick(radians) * TEN_DECIMALS;
    const rounded = Math.round(scaled);
    if (scaled === 0) return 0;
    return (
      (Math.abs(scaled - rounded) < 0.5 - DOUBT ? rounded : Math.round(sure(radians) * TEN_DECIMALS)) / TEN_DECIMALS
    );
  });
}

// As Scratch's blocks give them, so that the sine of 180 is 0.
/* oxlint-disable no-restricted-properties -- the last bit is rounded away */
export const roundedCos = toTenDecimals(Math.cos, cosine);
export const roundedSin = toTenDecimals(Math.sin, sine);
/* oxlint-enable no-restricted-properties */

export function toRadians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

export function toDegrees(radians: number): number {
  return (radians * 180) / Math.PI;
}
