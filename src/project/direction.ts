/** The same heading, from -179 up to 181. */
export function wrapDirection(direction: number): number {
  return direction - 360 * Math.floor((direction + 179) / 360);
}
