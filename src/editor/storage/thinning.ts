/** Which of these times, oldest first, is missed least: the one whose neighbours are closest, for how old it is. */
export function leastMissed(times: readonly number[]): number {
  const now = times.at(-1) ?? 0;
  const gaps = times.slice(1, -1).map((time, before) => (times[before + 2]! - times[before]!) / (now - time));
  return times[gaps.indexOf(Math.min(...gaps)) + 1]!;
}
