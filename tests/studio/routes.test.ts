import { readdirSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { expect, test } from 'vitest';
import { studentsOf, submissionOf, withComment, withOverride } from '../../src/classroom/index.ts';
import { findSubmissions } from '../../src/cli/grading/submissions.ts';
import { LIMITS, SECRET_HEADER } from '../../src/studio-protocol/index.ts';
import { appOf } from '../../src/studio/routes/app.ts';
import { game, none, zipOf } from '../classroom/classes.ts';
import { coursework, neverGraded, runStudio, subjectOf } from './running.ts';

const AWKWARD = [
  '../x',
  '..\\..\\x',
  '/etc/x',
  'CON',
  'con.txt',
  '<script>alert(1)</script>',
  '.hidden',
  '~$x',
  '%2e%2e x',
  '__proto__',
  'Ada L.',
  'x_1_assignsubmission_file',
  'x (studio abc)',
  '𝒜'.repeat(50),
];

/** From the router itself, so that a new route is tested too. */
const ROUTES = appOf({ coursework, limits: LIMITS, folder: {} }, new Map(), '')
  .routes.filter(({ method }) => method !== 'ALL')
  .map(({ method, path }) => ({ method, path: path.replace('/:key/', '') }));

/** A studio in which every route has something to give. */
async function fullStudio() {
  const studio = await runStudio();
  const [ada, bo] = [await studio.join('Ada'), await studio.join('Bo')];
  const receipt = await ada.handIn(game('Ada'));
  await ada.saveDraft(game('Ada', 2));
  await ada.change({ exhibited: receipt.file });
  await studio.graded(ada);
  const subject = subjectOf(ada, receipt);
  await studio.decide((now) =>
    withComment(withOverride(now, subject, 'fun', { verdict: 'pass', reason: '' }), subject, 'For Ada'),
  );
  await studio.set({ isReturned: true });
  const { code } = await ada.standing();
  const bodies = {
    'api/join': { name: 'Cy' },
    'api/sign-in': { code },
    'api/me/stuck': { words: 'help' },
    'api/teacher/decisions': await studio.teacher.ask('GET', 'teacher/decisions'),
  };
  const usual = { id: ada.id, file: receipt.file, index: '0', kind: 'draft' };
  const call = ({ method, path }, secret?, { site = studio.studentUrl, params = usual } = {}) => {
    const filled = path.replace('*', '').replaceAll(/:(\w+)/g, (_, name) => params[name]);
    const body = /hand-in|draft/.test(path) ? game() : JSON.stringify(bodies[path] ?? {});
    return fetch(`${site}${filled}?name=Di&after=1&writer=w`, {
      method,
      headers: secret === undefined ? {} : { [SECRET_HEADER]: secret },
      body: method === 'GET' ? undefined : body,
    });
  };
  const secretFor = ({ path }) =>
    path.startsWith('api/teacher') ? studio.secret : path.startsWith('api/me') ? ada.token : undefined;
  return { studio, ada, bo, receipt, code, usual, call, secretFor };
}

test('every route refuses a missing or wrong secret and changes nothing, and answers the right one', async () => {
  const { studio, ada, bo, code, call, secretFor } = await fullStudio();
  const state = async () => [
    (await studio.roll()).students.map((student) => ({ ...student, versions: undefined })),
    await ada.standing(),
  ];
  const before = await state();
  const open = ROUTES.filter((route) => !secretFor(route)).map(({ path }) => path);
  expect(open).toEqual(['api/brief', 'api/starter', 'api/join', 'api/sign-in', 'api/join-and-hand-in', '*']);

  const { origin } = new URL(studio.studentUrl);
  const wrongs = [
    undefined,
    '',
    'x',
    code,
    ada.id,
    `${ada.id}.`,
    `${ada.id}.${bo.token.split('.')[1]}`,
    ...AWKWARD.slice(0, 10),
  ];
  for (const route of ROUTES) {
    const right = secretFor(route);
    for (const site of [`${origin}/`, `${origin}/bcdfghjk/`, `${studio.studentUrl.slice(0, -2)}/`]) {
      expect([route, (await call(route, right, { site })).status]).toEqual([route, 404]);
    }
    const others = right && [
      ...wrongs,
      right.slice(0, -1),
      `${right}0`,
      right === ada.token ? studio.secret : ada.token,
    ];
    for (const wrong of others ?? [])
      expect([route, wrong, (await call(route, wrong)).status]).toEqual([route, wrong, 401]);
  }
  expect(await state()).toEqual(before);

  // Reading first, since a new hand-in is not graded yet, and erasing last.
  const order = ({ method, path }) =>
    method === 'GET' ? 0 : path.includes('new-code') ? 2 : path.endsWith(':id') && method === 'DELETE' ? 3 : 1;
  for (const route of ROUTES.toSorted((a, b) => order(a) - order(b))) {
    expect([route, (await call(route, secretFor(route))).status]).toEqual([route, 200]);
  }
});

test('no route takes an awkward name for a file, a student or a page', async () => {
  const { studio, usual, call, secretFor } = await fullStudio();
  for (const name of [...AWKWARD, '../.studio/studio.json', 'student.json', 'constructor'].map(encodeURIComponent)) {
    for (const route of ROUTES) {
      for (const [, param] of route.path.matchAll(/:(\w+)/g)) {
        const { status } = await call(route, secretFor(route), { params: { ...usual, [param]: name } });
        expect([route, name, status]).toEqual([route, name, param === 'kind' ? 400 : 404]);
      }
    }
    expect((await fetch(`${studio.studentUrl}assets/${name}`)).status).toBe(404);
  }
});

test('an awkward name stays text, inside the folder, and is read back from it as it was typed', async () => {
  const studio = await runStudio({ grade: neverGraded });
  const renamed = await studio.join('Plain');
  await renamed.handIn();
  for (const name of AWKWARD) {
    await (await studio.join(name)).handIn();
    await studio.door.ask('POST', `join-and-hand-in?${new URLSearchParams({ name })}`, game());
    await renamed.change({ name });
  }
  const names = [AWKWARD.at(-1), ...AWKWARD.flatMap((name) => [name, name])];
  expect((await studio.roll()).students.map(({ name }) => name)).toEqual(names);
  expect(readdirSync(dirname(studio.folder))).toEqual(['class']);
  for (const part of readdirSync(studio.folder, { recursive: true }).flatMap((path) => path.split(sep))) {
    expect(part).not.toMatch(/[<>:"\\|?*]|[. ]$|^(con|nul|prn|aux) *(\.|$)/i);
  }
  const found = studentsOf(findSubmissions([studio.folder]).handIns.map(submissionOf), none);
  expect(found).toHaveLength(names.length);
  expect(new Set(found.map(({ name }) => name))).toEqual(new Set(names));
});

test('a name that says nothing or is too long is refused, and what is invisible is dropped', async () => {
  const studio = await runStudio();
  for (const name of ['', '  ', '..', '\0', 'x'.repeat(51)])
    await expect(studio.join(name)).rejects.toThrow('A name needs');
  for (const name of [7, null, ['Ada'], 'x'.repeat(5000)])
    await expect(studio.join(name)).rejects.toThrow('cannot use');
  expect((await (await studio.join(' Zoe\u0308\n\u202eMay\ud800 ')).standing()).name).toBe('Zoë May');
});

test('a student is shown nothing of another’s, but for the one game in the gallery', async () => {
  const { ada, bo, receipt, code } = await fullStudio();
  await ada.handIn(game('Ada', 3));
  for (const path of ['me/draft', 'me/marks', `me/hand-ins/${receipt.file}`, `me/gallery/${bo.id}`]) {
    await expect(bo.client.file(path)).rejects.toMatchObject({ status: 404 });
  }
  const seen = JSON.stringify([await bo.standing(), await bo.client.ask('GET', 'me/gallery')]);
  for (const secret of [code, ada.token, 'For Ada', receipt.digest]) expect(seen).not.toContain(secret);
  expect(await bo.client.file(`me/gallery/${ada.id}`)).toEqual(game('Ada'));
  await expect(bo.change({ exhibited: receipt.file })).rejects.toMatchObject({ status: 404 });
  await ada.change({ exhibited: null });
  await expect(bo.client.file(`me/gallery/${ada.id}`)).rejects.toMatchObject({ status: 404 });
});

test('the app is served marked as a studio’s, without its samples and its service worker', async () => {
  const { studentUrl } = await runStudio();
  const page = await fetch(studentUrl.slice(0, -1).replace(/\w+$/, (key) => key.toUpperCase()));
  expect(await page.text()).toBe('<html data-studio lang="en">');
  const script = await fetch(`${studentUrl}assets/app.js`);
  expect([await script.text(), script.headers.get('Content-Encoding')]).toEqual(['app', 'gzip']);
  for (const path of [
    'sw.js',
    'assets/sample-x.js',
    'assets/%73ample-x.js',
    'assets//sample-x.js',
    'assets%2Fsample-x.js',
  ]) {
    expect((await fetch(studentUrl + path)).status).toBe(404);
  }
});

test('wrong codes are limited, which stops neither right ones before that nor those who are signed in', async () => {
  const studio = await runStudio({ limits: { wrongCodesAMinute: 3 } });
  const ada = await studio.join('Ada');
  const { code } = await ada.standing();
  for (let count = 0; count < 5; count++)
    expect((await studio.signIn(` ${code.toLowerCase().replace('-', ' ')}`)).id).toBe(ada.id);
  for (const wrong of ['', '../x', 'BBBB-BBBB'])
    await expect(studio.signIn(wrong)).rejects.toThrow('Nobody here has that code');
  await expect(studio.signIn(code)).rejects.toThrow(/Try again in \d+ seconds/);
  await ada.handIn();
});

test('a new code ends the old one, and signs the student out everywhere', async () => {
  const studio = await runStudio();
  const ada = await studio.join('Ada');
  const { code } = await ada.standing();
  await studio.teacher.ask('POST', `teacher/students/${ada.id}/new-code`);
  await expect(ada.standing()).rejects.toThrow('not signed in');
  await expect(studio.signIn(code)).rejects.toThrow('Nobody here');
  expect((await studio.signIn((await studio.roll()).students[0].code)).id).toBe(ada.id);
});

const heavy = (size) => zipOf({ 'project.json': '{}', 'noise.wav': new Uint8Array(size) });

test.each(
  [
    [{ fileBytes: 2 ** 20 }, 1, heavy(3 * 2 ** 20), 'larger than the 1 MB'],
    [{ studentBytes: 2 ** 20 }, 1, heavy(2 ** 20), 'limit of 100 hand-ins or 1 MB'],
    [{ attempts: 2 }, 2, game(), 'limit of 2 hand-ins'],
    [{ studioBytes: 2 ** 20 }, 1, heavy(2 ** 20), 'limit of 1 MB'],
    [{ handInsAMinute: 2 }, 2, game(), 'too much at once'],
    [{ requestsAMinute: 2 }, 2, game(), 'too much at once'],
    [{}, 0, new Uint8Array(), 'not an .sb3'],
    [{}, 0, zipOf({ 'game.sb3': game() }), 'not an .sb3'],
    [{}, 0, game().slice(0, -30), /damaged|cut/],
  ].map(([limits, taken, file, reason]) => ({ limits, taken, file, reason })),
)('a hand-in is refused with $reason, and a classmate’s is still taken', async ({ limits, taken, file, reason }) => {
  const studio = await runStudio({ limits, grade: neverGraded });
  const ada = await studio.join('Ada');
  for (let count = 0; count < taken; count++) await ada.handIn();
  await expect(ada.handIn(file)).rejects.toThrow(reason);
  await (await studio.join('Bo')).handIn();
  expect(findSubmissions([studio.folder]).handIns).toHaveLength(taken + 1);
});

test.each([
  [{ students: 2 }, 'takes no more'],
  [{ joinsAMinute: 2 }, 'too much at once'],
])('with %o, only two of those who join together get in', async (limits, reason) => {
  const studio = await runStudio({ limits });
  const results = await Promise.allSettled(['a', 'b', 'c'].map(studio.join));
  expect(results.flatMap((result) => result.reason?.message ?? [])).toEqual([expect.stringContaining(reason)]);
});
