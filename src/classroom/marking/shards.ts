import * as z from 'zod';
import { InputError } from '../../messages/index.ts';
import { digestOf } from '../intake/submission.ts';
import { say } from '../messages.ts';
import { parseJson } from './decisions.ts';
import { marksShape } from './marks-shape.ts';
import type { Marks, Row } from './rows.ts';

/** Version 1 had no seal. */
const VERSION = 2;
/** A download holds no more files than this. */
const MOST_SHARDS = 100_000;

const shape = z
  .object({ index: z.int().min(1), count: z.int().max(MOST_SHARDS), run: z.string(), marks: marksShape })
  .refine(({ index, count }) => index <= count);

/** The `index`th of `count`, from 1. */
export interface Share {
  readonly index: number;
  readonly count: number;
}

export interface Shard extends Share {
  readonly format: string;
  /** The same for all the shards of one run. */
  readonly run: string;
  readonly marks: Marks;
}

/** Students are dealt out in turn, so that each one's attempts stay together. */
export function shareOf<Entry>(entries: readonly Entry[], { index, count }: Share): Entry[] {
  return entries.filter((_, place) => place % count === index - 1);
}

export function writeShard(share: Share, classDigest: string, marks: Marks): string {
  const run = JSON.stringify([marks.task.versions, marks.task.seed, share.count, classDigest]);
  const shard: Shard = { format: `blockstage-shard-${VERSION}`, ...share, run, marks };
  return JSON.stringify({ ...shard, seal: sealOf(shard) });
}

/** It shows up damage that leaves the shape sound, such as a changed digit in a mark. */
function sealOf(contents: object): string {
  return digestOf(new TextEncoder().encode(JSON.stringify(contents)));
}

export function parseShard(text: string): Shard {
  const { seal, ...shard } = (parseJson(text) ?? {}) as Partial<Shard & { seal: string }>;
  const version = typeof shard.format === 'string' ? Number(/^blockstage-shard-(\d+)$/.exec(shard.format)?.[1]) : 0;
  if (version > VERSION) throw new InputError(say('newer-shard'));
  const isIntact = (version === 1 && !seal) || seal === sealOf(shard);
  if (!isIntact || !shape.safeParse(shard).success) throw new InputError(say('not-a-shard'));
  return shard as Shard;
}

/** The class as one run would have given it. Every shard must be there. */
export function mergeShards([first, ...others]: readonly [Shard, ...Shard[]]): Marks {
  const { run, count, marks } = first;
  if (others.some((shard) => shard.run !== run)) throw new InputError(say('other-run'));
  const inOrder = Array.from({ length: count }, (_, at) => [first, ...others].find(({ index }) => index === at + 1));
  const missing = inOrder.flatMap((shard, at) => (shard ? [] : at + 1)).join(', ');
  if (missing) throw new InputError(say('shards-missing', { count, missing }));
  const rows: Row[] = [];
  inOrder.forEach((shard, at) => shard?.marks.rows.forEach((row, turn) => (rows[turn * count + at] = row)));
  // Rows that were dealt out in turn leave no gap.
  if (Object.keys(rows).length < rows.length) throw new InputError(say('not-a-shard'));
  return { ...marks, rows };
}
