import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildApp, buildCommandLine } from '../../tests/support/builds.ts';
import { allGraded, killAtRandom, rush, spawnStudio } from '../../tests/support/studio-process.ts';
import type { Benchmark } from '../benchmark.ts';
import { gamesOf } from '../class-games.ts';
import { median, table } from '../figures.ts';

const ASSIGNMENT = 'fruit-bowl';
const STUDENTS = 200;
const LAST_MS = 10_000;
/** The last student presses the button this long before the deadline. */
const MARGIN_MS = 500;
const KILLS = 60;

async function lastTenSeconds(program: string, folder: string): Promise<void> {
  const files = gamesOf(ASSIGNMENT, STUDENTS);
  const studio = await spawnStudio(program, folder, '--assignment', ASSIGNMENT);
  try {
    let due = 0;
    const waits = await rush(studio, files, LAST_MS - MARGIN_MS, async () => {
      due = Date.now() + LAST_MS;
      await studio.teacher.ask('PATCH', 'teacher/settings', { due });
    });
    const { size } = await allGraded(studio);
    assert.equal(size, STUDENTS);
    const row = table(10, [
      'accepted',
      'graded',
      'median receipt ms',
      'slowest receipt ms',
      'all graded, s after the deadline',
    ]);
    row(waits.length, size, median(waits), Math.max(...waits), (Date.now() - due) / 1000);
  } finally {
    await studio.kill();
  }
}

export const benchmark: Benchmark = {
  about: `${STUDENTS} hand-ins in the ten seconds before a studio's deadline, on loopback (--only rush), and ${KILLS} kills at random moments (--only kills).`,

  async run({ folder, only }) {
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    await buildApp(folder);
    const program = await buildCommandLine(folder);
    if ('rush'.includes(only)) await lastTenSeconds(program, join(folder, 'rush'));
    if (!'kills'.includes(only)) return;
    const { receipts, cutShort } = await killAtRandom(program, join(folder, 'killed'), ASSIGNMENT, KILLS);
    console.log(`\n${KILLS} kills cut ${cutShort} writes short. All ${receipts} receipted files were whole.`);
  },
};
