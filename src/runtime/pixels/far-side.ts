/**
 * Where Scratch finds a costume's right or bottom side on its picture: 1, or a hair more or less, since it works in
 * single precision. A hair less reads the last texel but one, and for a colour a hair more reads nothing. The side's
 * place on the stage and the costume's extent are both measured in the direction that the picture runs.
 */
export function farSide(place: number, extent: number): number {
  if (!Number.isInteger(place)) return 1;
  return Math.fround(0.5 + place * Math.fround(1 / extent) - Math.fround((place - extent / 2) / extent));
}
