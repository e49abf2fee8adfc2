import type { Project } from '../../project/index.ts';
import { reachableScripts, type PlacedScript } from '../scripts/index.ts';
import { printOf, type Fingerprint } from './fingerprint.ts';

const LEAST_OVERLAP = 0.5;

interface ScriptMatch {
  readonly scripts: readonly [PlacedScript, PlacedScript];
  /** How many pieces both have, and what share that is of the longer script. */
  readonly shared: number;
  readonly overlap: number;
}

/** Pairs each script with its likest in the other project, apart from what was `given`. The most telling come first. */
export function matchingScripts(a: Project, b: Project, given?: Fingerprint): ScriptMatch[] {
  const free = new Set(given && [...given.shapes, ...given.details]);
  const [left = [], right = []] = [a, b].map((project) =>
    reachableScripts(project).map((script) => {
      const { shapes, details } = printOf([script]);
      return { script, pieces: new Set([...shapes, ...details].filter((piece) => !free.has(piece))) };
    }),
  );
  const candidates = left.flatMap((one) =>
    right.flatMap((other): ScriptMatch | [] => {
      const shared = [...one.pieces].filter((piece) => other.pieces.has(piece)).length;
      const overlap = shared / Math.max(1, one.pieces.size, other.pieces.size);
      return overlap >= LEAST_OVERLAP ? { scripts: [one.script, other.script], shared, overlap } : [];
    }),
  );
  const paired = new Set<PlacedScript>();
  const matches: ScriptMatch[] = [];
  for (const match of candidates.toSorted((x, y) => y.overlap - x.overlap)) {
    if (match.scripts.some((script) => paired.has(script))) continue;
    for (const script of match.scripts) paired.add(script);
    matches.push(match);
  }
  return matches.toSorted((x, y) => y.shared - x.shared);
}
