import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { load, run } from '../../src/engine/index.ts';
import { media } from '../support/media.ts';
import { namesIn, SHARED, sharedProject } from './files.ts';

describe.each(['fast', 'traced', 'live'] as const)('in %s mode', (mode) => {
  test.each(namesIn('conformance'))('%s passes its own checks', async (name) => {
    const { said } = run(await load(sharedProject(`conformance/${name}`), { media, mode }), { frames: 100 });
    const lines = said.map(({ text }) => text.trim().split(/\s+/));
    const saying = (word: string) => lines.filter(([first]) => first === word);
    const planned = Number(saying('plan')[0]?.[1] ?? 1);
    expect(saying('fail')).toEqual([]);
    expect(saying('end')).not.toEqual([]);
    if (planned > 0) expect(saying('pass')).toHaveLength(planned);
  });
});

const expected: Record<string, { result: number; hits?: number; frames?: number }> = JSON.parse(
  readFileSync(`${SHARED}/workloads/expected.json`, 'utf8'),
);

test.each(Object.entries(expected))('the workload %s gives its checksum', async (name, { result, hits, frames }) => {
  const ran = run(await load(sharedProject(`workloads/${name}.sb3`), { media }), { until: { name: 'done', value: 1 } });
  expect(Number(ran.variables.result)).toBe(result);
  if (frames !== undefined) expect(ran.frames).toBe(frames);
  // Another rasteriser draws edges a little differently.
  if (hits !== undefined) expect(Math.abs(Number(ran.variables.hits) / hits - 1)).toBeLessThan(0.02);
});

const OF_OUR_CATEGORIES =
  /\b(motion|looks|sound|event|control|sensing|operator|data|procedures|argument|pen|music|text2speech)_/;

test.each(namesIn('corpus'))('%s runs 300 frames with no error of ours', async (name) => {
  const runtime = await load(sharedProject(`corpus/${name}`), { media });
  run(runtime, { frames: 300 });
  expect(runtime.warnings.filter(({ key }) => key !== 'engine.unknown-blocks')).toEqual([]);
  expect(JSON.stringify(runtime.warnings)).not.toMatch(OF_OUR_CATEGORIES);
});
