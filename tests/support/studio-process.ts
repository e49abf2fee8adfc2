// Trials of the built `blockstage studio`, which the tests run briefly and bench/benchmarks/studio.ts at length.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { zipSync } from 'fflate';
import { Refusal, StudioClient, TEACHER_HASH, type Receipt, type Roll } from '../../src/studio-protocol/index.ts';
import { seeded } from './seeded.ts';

export async function spawnStudio(program: string, folder: string, ...options: string[]) {
  const child = spawn(process.execPath, [program, 'studio', folder, '--port', '0', ...options]);
  let notes = '';
  child.stderr.on('data', (chunk) => (notes += chunk));
  const ended = once(child, 'close');
  const [line] = await Promise.race([
    once(createInterface(child.stdout), 'line'),
    ended.then(() => Promise.reject(new Error(notes))),
  ]);
  const { studentUrl, teacherUrl } = JSON.parse(line) as { studentUrl: string; teacherUrl: string };
  const [door, teacher] = [
    new StudioClient(studentUrl),
    new StudioClient(studentUrl, teacherUrl.split(TEACHER_HASH)[1]),
  ];
  return {
    studentUrl,
    teacherUrl,
    teacher,
    notes: () => notes,
    roll: () => teacher.ask<Roll>('GET', 'teacher/roll'),
    join: async (name: string) => new StudioClient(studentUrl, (await door.ask('POST', 'join', { name })).token),
    signIn: async (code: string) => new StudioClient(studentUrl, (await door.ask('POST', 'sign-in', { code })).token),
    kill: async () => {
      child.kill('SIGKILL');
      await ended;
    },
  };
}

type Spawned = Awaited<ReturnType<typeof spawnStudio>>;

/** Each file is a student's, sent at its turn within `spreadMs`. Gives how long each receipt took, in milliseconds. */
export async function rush(
  studio: Spawned,
  files: readonly Uint8Array[],
  spreadMs: number,
  beforeSending = async () => {},
) {
  const students = await Promise.all(files.map((_, index) => studio.join(`Student ${index}`)));
  await beforeSending();
  return Promise.all(
    students.map(async (student, index) => {
      await sleep((spreadMs * index) / files.length);
      const start = performance.now();
      await student.ask('POST', 'me/hand-ins', files[index]);
      return performance.now() - start;
    }),
  );
}

/** Waits until every hand-in that counts is graded, and gives the points by student. */
export async function allGraded(studio: Spawned): Promise<Map<string, number>> {
  const points = new Map<string, number>();
  for (const { id, name } of (await studio.roll()).students) {
    while (!points.has(name)) {
      const { attempts, outcome } = (await studio.teacher.ask('GET', `teacher/students/${id}/work/handed-in`)).work;
      assert.equal(attempts[0].problem ?? outcome?.problem, undefined);
      if (outcome) points.set(name, outcome.report.points);
      else await sleep(100);
    }
  }
  return points;
}

function digestOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 12);
}

/**
 * Kills the studio again and again while students send drafts and hand-ins without a pause. Throws if a receipted file
 * is lost, or if any file is not one that was sent, whole.
 */
export async function killAtRandom(program: string, folder: string, assignment: string, kills: number) {
  const random = seeded(1);
  const sent = new Set<string>();
  const receipts: Receipt[] = [];
  const newFile = (): Uint8Array => {
    const file = zipSync(
      { 'project.json': new Uint8Array(2), noise: randomBytes(random.between(1000, 500_000)) },
      { level: 0 },
    );
    sent.add(digestOf(file));
    return file;
  };
  let cutShort = 0;
  for (let round = 0; ; round++) {
    const studio = await spawnStudio(program, folder, '--assignment', assignment);
    try {
      const known = new Set(
        (await studio.roll()).students.flatMap((each) => each.receipts.map((one) => JSON.stringify(one))),
      );
      for (const receipt of receipts) assert.ok(known.has(JSON.stringify(receipt)), `${receipt.file} was lost`);
      assert.deepEqual(readdirSync(join(folder, '.studio/incoming')), []);
      if (round === kills) return { receipts: receipts.length, cutShort };

      const wanted = receipts.length + random.between(1, 12);
      const enough = new EventTarget();
      const work = async (): Promise<never> => {
        for (;;) {
          const student = await studio.join('Busy');
          for (let after = 0; after < 3; after++) {
            await student.ask('PUT', `me/draft?after=${after}&writer=w`, newFile());
            if (receipts.push(await student.ask('POST', 'me/hand-ins', newFile())) === wanted)
              enough.dispatchEvent(new Event('now'));
          }
        }
      };
      const working = Promise.all(
        Array.from({ length: 6 }, () => work().catch((error) => assert.ok(!(error instanceof Refusal), error))),
      );
      await Promise.race([once(enough, 'now'), working]);
      await sleep(random.between(0, 30));
      await studio.kill();
      await working;
    } finally {
      await studio.kill();
    }
    cutShort += readdirSync(join(folder, '.studio/incoming')).length;
    for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
      const read = (): Buffer => readFileSync(join(folder, path));
      if (path.endsWith('.json')) JSON.parse(read().toString());
      if (path.endsWith('.sb3')) assert.ok(sent.has(digestOf(read())), `${basename(path)} is not whole`);
    }
  }
}
