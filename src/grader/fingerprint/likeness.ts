import type { Fingerprint } from './fingerprint.ts';

/** From this likeness up, a person should look at the two programs side by side. */
export const COPY_LIKENESS = 0.75;

/** How much two programs have in common, from 0 to 1, apart from what the starter gave to both. */
export function likeness(a: Fingerprint, b: Fingerprint, starter?: Fingerprint): number {
  const share = (part: keyof Fingerprint): number => {
    const first = without(a[part], starter?.[part] ?? []);
    const second = without(b[part], starter?.[part] ?? []);
    const shared = first.length - without(first, second).length;
    return shared / Math.max(20, (first.length + second.length) / 2);
  };
  return (share('shapes') + share('details')) / 2;
}

/** Both are in rising order. Each of the second takes away one of the first. */
function without(pieces: readonly number[], taken: readonly number[]): number[] {
  let next = 0;
  return pieces.filter((piece) => {
    while (next < taken.length && taken[next]! < piece) next++;
    if (taken[next] !== piece) return true;
    next++;
    return false;
  });
}
