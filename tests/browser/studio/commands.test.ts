import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listAssignments } from '../../../src/assignments/index.ts';
import { game, RUBRIC } from '../../classroom/classes.ts';
import { useCommandLine } from '../../support/command-line.ts';
import { allGraded, killAtRandom, rush, spawnStudio } from '../../support/studio-process.ts';

// They need no browser, but the built app, which the browser tests share.
const { program, folder, call, json, write } = useCommandLine({ withApp: true });
const rubric = join(folder, 'warm-up.yaml');

async function studioIn(name: string, ...options: string[]) {
  write('warm-up.yaml', RUBRIC);
  const studio = await spawnStudio(program, join(folder, name), '--assignment', rubric, ...options);
  onTestFinished(studio.kill);
  return studio;
}

test('a rush of hand-ins is taken and graded, hand-in adds to it, and grade reads the folder to the same marks', async () => {
  const studio = await studioIn('rush', '--host', '127.0.0.1', '--due', '2999-01-01');
  expect(studio.studentUrl).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\w{8}\/$/);
  await rush(
    studio,
    Array.from({ length: 12 }, (_, index) => game(undefined, index)),
    0,
  );
  // The QR code is drawn in white and black.
  expect(studio.notes()).toContain('\u001b[47m');

  const first = json('hand-in', studio.studentUrl, write('a.sb3', game()), '--name', '../Zoë');
  const again = call('hand-in', studio.studentUrl, 'a.sb3', '--code', first.code);
  expect(again.stdout).toMatch(new RegExp(`^Handed in for \\.\\./Zoë on .* Receipt: ${first.digest}\n`));
  const points = await allGraded(studio);
  await studio.teacher.ask('PATCH', 'teacher/settings', { due: 0 });
  for (const [file, reason] of [
    ['a.sb3', 'The studio closed on'],
    [write('b.sb3', 'words'), 'This is not a Scratch project'],
  ]) {
    expect(call('hand-in', studio.studentUrl, file, '--name', 'Bo')).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(new RegExp(`^blockstage: ${file}: ${reason}.*\n$`)),
    });
  }
  await studio.kill();

  const { submissions, leftOut } = json('grade', rubric, 'rush', '--jobs', '1');
  expect([points.size, leftOut]).toEqual([13, []]);
  expect(new Map(submissions.map((each) => [each.student, each.points]))).toEqual(points);
  expect(submissions.find(({ student }) => student === '../Zoë')).toMatchObject({
    timeFrom: 'studio',
    otherAttempts: [{ handedIn: first.handedIn }],
  });
});

test('being killed loses no receipted file, and leaves no half-written one', async () => {
  write('warm-up.yaml', RUBRIC);
  expect((await killAtRandom(program, join(folder, 'killed'), rubric, 2)).receipts).toBeGreaterThanOrEqual(2);
});

test('no file of the app that a student can fetch holds a solution', async () => {
  const { studentUrl } = await studioIn('app');
  const app = join(dirname(program), '../app');
  const files = readdirSync(app, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.(js|html|json|map)$/.test(path),
  );
  const texts = files.map((path) => [path, readFileSync(join(app, path), 'utf8').replaceAll('\\n', '\n')]);
  for (const { id } of listAssignments()) {
    const solution = join(import.meta.dirname, '../../../samples', id, 'solution');
    const scripts = readdirSync(solution)
      .filter((name) => name.endsWith('.blocks'))
      .map((name) => readFileSync(join(solution, name), 'utf8'));
    const passages = scripts.flatMap((script) => /[\w\s()[\]]{120}/.exec(script) ?? []);
    const holders = texts.filter(([, text]) => passages.some((passage) => text.includes(passage)));
    expect(holders.length).toBeGreaterThan(0);
    for (const [path] of holders) expect([path, (await fetch(studentUrl + path)).status]).toEqual([path, 404]);
  }
});
