import { expect, test } from 'vitest';
import type { Mode } from '../../src/runtime/index.ts';
import { randomProject } from '../support/random-programs.ts';
import { scriptedPlayer } from '../support/scripted-player.ts';
import { snapshot } from '../support/snapshots.ts';
import { started } from '../support/started.ts';

const SEEDS = Array.from({ length: 60 }, (_, index) => index + 1);

async function play(
  seed: number,
  mode: Mode | 'debugged',
  settings: { skipsIdlePasses?: boolean; workATurn?: number } = {},
) {
  const { runtime, events } = await started(randomProject([seed], { withStage: true }), {
    mode: mode === 'debugged' ? 'live' : mode,
    seed,
  });
  if (mode === 'debugged') runtime.pausesAt = () => false;
  Object.assign(runtime.scheduler, { turnsAFrame: 1000, ...settings });
  const nextInputs = scriptedPlayer(runtime, seed);
  const states: string[] = [];
  // A program that keeps every frame busy has shown what it does after a few.
  for (let frame = 0; frame < 15 && (frame < 3 || runtime.cast.cloneCount < 50); frame++) {
    for (const input of nextInputs()) runtime.input(input);
    runtime.step();
    events.length = 0;
    states.push(JSON.stringify(snapshot(runtime)));
  }
  return { states, work: runtime.scheduler.work };
}

test.each(SEEDS)('random program %i has the same states and work in every mode', async (seed) => {
  const fast = await play(seed, 'fast');
  expect(await play(seed, 'traced')).toEqual(fast);
  expect(await play(seed, 'live')).toEqual(fast);
});

test.each(SEEDS)('random program %i is cut short at the same places in every mode', async (seed) => {
  const settings = { workATurn: seed % 5 };
  const fast = await play(seed, 'fast', settings);
  expect(await play(seed, 'traced', settings)).toEqual(fast);
  expect(await play(seed, 'live', settings)).toEqual(fast);
  expect(await play(seed, 'debugged', settings)).toEqual(fast);
});

test('ending idle frames early changes no state', async () => {
  let shortened = 0;
  for (const seed of SEEDS) {
    const [early, full] = [await play(seed, 'fast'), await play(seed, 'fast', { skipsIdlePasses: false })];
    expect(early.states, `program ${seed}`).toEqual(full.states);
    if (early.work < full.work) shortened++;
  }
  expect(shortened).toBeGreaterThan(10);
});
