import { signal } from '@preact/signals';
import type { BlockPlace, Evidence } from '../../grader/index.ts';
import { targetsOf, type Project, type Target } from '../../project/index.ts';
import { explain, toast } from '../../ui/index.ts';
import { reveal, spotlit } from '../state/reveal.ts';
import { project } from '../state/store.ts';

/** Which verdict or tip of the results is being looked at. */
export const picked = signal<string | undefined>(undefined);

let replay: AbortController | undefined;

export function pickNothing(): void {
  replay?.abort();
  picked.value = undefined;
  spotlit.value = [];
}

/** Lights up the blocks, and brings the first into view. */
export function pick(key: string, blocks: readonly BlockPlace[]): void {
  pickNothing();
  picked.value = key;
  spotlit.value = blocks;
  const [owner] = ownersOf(blocks);
  if (owner) showBlocksIn(owner, blocks);
}

/** The sprites that hold the blocks and have not been deleted since. */
export function ownersOf(blocks: readonly BlockPlace[]): Target[] {
  const targets = targetsOf(project.value);
  return [...new Set(blocks.flatMap(({ targetId }) => targets.filter(({ id }) => id === targetId)))];
}

export function showBlocksIn({ id }: Target, blocks: readonly BlockPlace[]): void {
  const first = blocks.find(({ targetId }) => targetId === id);
  if (first) reveal(id, first.blockId);
}

/** They need the grader's code, which a student who only reads the task should not have to load. */
export function loadReplays(): Promise<typeof import('./watch.tsx')> {
  return import('./watch.tsx');
}

export function play(played: Project, evidence: Evidence): void {
  replay?.abort();
  const life = (replay = new AbortController());
  loadReplays()
    .then(({ watch }) => watch(played, evidence, life))
    .catch((error) => toast(explain(error)));
}
