import { expect, test } from 'vitest';
import { readProject, writeSb3 } from '../../../src/project/index.ts';
import { game } from '../../classroom/classes.ts';
import { eventually, scriptsOf } from '../../support/editor.ts';
import { readFolder } from '../../support/folders.ts';
import { useStudio } from './people.ts';

const start = useStudio();

const BO = '<script>Bo</script>';
const fromScratch = { name: 'Bo.sb3', bytes: writeSb3(readFolder('tests/grader/bench/fruit-bowl/obstkorb')) };

test(
  'two students and a teacher go through a lesson and its deadline, over plain HTTP',
  { timeout: 600_000 },
  async () => {
    const { studio, visit, faults } = await start();
    const teacher = await visit(studio.teacherUrl, 'UTC');
    await teacher.sees('Nobody has joined yet.');
    await teacher.isAccessible();
    expect(teacher.page.url()).not.toContain('#');
    await teacher.button('Set a deadline').click();
    expect(Date.parse(`${await teacher.dialog.getByLabel('Closes at').inputValue()}Z`)).toBeGreaterThan(Date.now());
    await teacher.dialog.getByLabel('Closes at').fill('2999-01-15T17:00');
    await teacher.inDialog('OK');

    // Ada begins at school, and gets stuck.
    const school = await visit(studio.studentUrl, 'America/Los_Angeles');
    expect(
      await school.page.evaluate(() => [isSecureContext, 'subtle' in crypto, 'serviceWorker' in navigator]),
    ).toEqual([false, false, false]);
    await school.sees('First time here?');
    await school.isAccessible();
    const code = await school.join('Ada');
    await school.button('Check my work').waitFor();
    await school.sees(/Due Jan 15, 9:00\sAM/);
    await school.take('Motion', 'motion_changexby', { x: 620, y: 480 });
    await school.button('I’m stuck').click();
    await school.answer('How do I <b>steer</b>?');
    await school.sees('Hand raised');
    await school.isAccessible('.top-bar');

    await teacher.sees('How do I <b>steer</b>?');
    await teacher.sees('Not yet: ');
    expect(await teacher.row('Ada').innerText()).toMatch(/stuck\s*draft/);
    await teacher.isAccessible();
    await teacher.button('Ada was helped').click();

    // She signs out, and Bo finds nothing of hers on that computer. He hands in a file from Scratch.
    await school.fromMenu('Ada', 'Sign out');
    await school.inDialog('Sign out');
    await school.sees('First time here?');
    const leftBehind = await school.page.evaluate(async () => [
      JSON.stringify(localStorage),
      await indexedDB.databases(),
    ]);
    expect(JSON.stringify(leftBehind)).not.toContain('studio');
    await school.join(BO);
    expect(await school.block('motion_changexby').count()).toBe(0);
    await school.button('Hand in').click();
    await school.upload(() => school.inDialog('Hand in a file from Scratch'), fromScratch);
    await school.sees(/^Receipt [\da-f]{12}$/);
    await school.isAccessible('dialog');
    await school.inDialog('Done');

    // The teacher looks her code up, and she goes on at home, where the clock is wrong.
    await teacher.tab('Students');
    await teacher.button('Show Ada’s code').click();
    expect(await teacher.row('Ada').innerText()).toContain(code);
    const home = await visit(studio.studentUrl, 'Europe/Berlin', '2001-01-01');
    await home.box('Your code').fill(code.toLowerCase());
    await home.button('Go on with my game').click();
    await home.ready();
    await home.block('motion_changexby').waitFor();
    await home.button('Hand in').click();
    await home.sees(/Hand in by .* January 15 at 6:00\sPM/);
    await home.inDialog('Hand in my game');
    await home.inDialog('Done');

    // The deadline passes. Her next hand-in is refused, until she is given more time.
    await teacher.button(/^Due /).click();
    await teacher.dialog.getByLabel('Closes at').fill(new Date().toISOString().slice(0, 16));
    await teacher.isAccessible('dialog');
    await teacher.inDialog('OK');
    await teacher.button(/^Closed /).waitFor();
    await home.type(home.block('motion_changexby'), '77');
    await home.button('Hand in').click();
    await home.inDialog('Hand in my game');
    await home.dialog.getByRole('alert').getByText('so this was not handed in').waitFor();
    await home.isAccessible('dialog');
    expect((await home.download(() => home.inDialog('Save a file'))).name).toBe('Fruit Bowl.sb3');
    await teacher.fromMenu('More for Ada', 'Give more time');
    await teacher.inDialog('OK');
    await eventually(() => teacher.row('Ada').getByRole('cell').nth(3).innerText()).not.toBe('');
    await home.inDialog('Hand in my game');
    await home.inDialog('Done');

    // The teacher sees both attempts, reviews Bo's game, shows it in the gallery, exports and returns the marks.
    await teacher.button(/^2, last on/).click();
    expect(await teacher.dialog.getByRole('button', { name: 'Play' }).count()).toBe(2);
    await teacher.isAccessible('dialog');
    await teacher.inDialog('Close');
    await teacher.page.getByRole('checkbox', { name: `Put ${BO}’s game in the gallery` }).click();
    await teacher.isAccessible();
    await teacher.tab('Handed in (2)');
    await teacher.sees('2 of 2 students graded');
    await teacher
      .row(BO)
      .getByRole('button', { name: /: Works$/ })
      .first()
      .click();
    await teacher.dialog.getByLabel('Reason').fill('Draw your own.');
    await teacher.dialog.getByRole('button', { name: /^Not yet/ }).click();
    await teacher.dialog.getByLabel('Comment for the student').fill('Lovely bowl!');
    for (const item of await teacher.dialog.getByRole('button', { name: /To be reviewed$/ }).elementHandles()) {
      await item.click();
      await teacher.dialog.getByRole('button', { name: /^Works/ }).click();
    }
    await teacher.inDialog('Close');
    await teacher.tab('Export');
    const table = new TextDecoder().decode(
      (await teacher.download(() => teacher.button('Table of marks').click())).bytes,
    );
    expect(table).toContain(`${BO},final,17,0,18`);
    await teacher.button('Return marks').click();
    await teacher.inDialog('Return marks');

    await school.button('My marks').click();
    await school.sees('17 of 18 points');
    await school.sees('Draw your own.');
    await school.sees('Lovely bowl!');
    await school.dialog.getByRole('listitem').getByRole('button').nth(1).click();
    await school.dialog.getByRole('region', { name: 'Replay' }).waitFor();
    await school.isAccessible('dialog');
    await school.inDialog('Close');

    await home.fromMenu('Ada', 'My code, hand-ins and gallery');
    await home.button(`Play ${BO}’s game`).waitFor();
    expect(await home.page.locator('body').innerText()).not.toContain('Lovely bowl!');
    await home.isAccessible();
    await home.button(`Play ${BO}’s game`).click();
    await home.dialog.locator('.stage-view').waitFor();
    await home.inDialog('Close');

    // Bo is erased, and is signed out where he sits.
    await teacher.tab('Students');
    await teacher.fromMenu(`More for ${BO}`, 'Erase');
    await teacher.inDialog('Erase');
    await teacher.row(BO).waitFor({ state: 'detached' });
    await school.sees('First time here?');
    expect(faults()).toEqual([]);
  },
);

test(
  'a draft outlasts a lost connection, and neither another computer nor another project replaces it unasked',
  { timeout: 300_000 },
  async () => {
    const { studio, visit, faults } = await start();
    const ada = await visit(studio.studentUrl);
    const atHome = await studio.signIn(await ada.join('Ada'));
    const inStudio = async () => scriptsOf(readProject(await atHome.file('me/draft')).project);
    ada.page.on('dialog', (warning) => warning.accept());

    await ada.page.route(/me\/draft/, (route) => route.abort());
    await ada.take('Motion', 'motion_changexby', { x: 620, y: 480 });
    await ada.button('Not in the studio!').click();
    await ada.isAccessible('dialog');
    await ada.page.reload();
    await ada.block('motion_changexby').waitFor();

    await atHome.ask('PUT', 'me/draft?after=0&writer=home', game());
    await ada.page.unrouteAll();
    await ada.sees('Your game was changed somewhere else');
    await ada.isAccessible('dialog');
    expect(await inStudio()).toContain('move (10) steps');
    await ada.inDialog('Keep this one');
    await ada.sees('Draft saved');
    expect(await inStudio()).toContain('change x by (10)');

    await ada.chooseFile({ name: 'other.sb3', bytes: game(undefined, 55) });
    await ada.inDialog('Back to my game');
    await ada.block('motion_changexby').waitFor();
    await ada.ready();
    await ada.chooseFile({ name: 'other.sb3', bytes: game(undefined, 66) });
    await ada.inDialog('Use this one');
    await eventually(inStudio).toContain('move (66) steps');
    expect(faults()).toEqual([]);
  },
);

test('the tour of a studio ends at the button that hands in', async () => {
  const { studio, visit } = await start();
  const ada = await visit(studio.studentUrl);
  await ada.join('Ada');
  await ada.button('Settings and help').click();
  await ada.button('Take the tour').click();
  for (let step = 1; step < 5; step++) await ada.button('Next').click();
  await ada.sees('Hand in your game');
  const { x } = await ada.button('Hand in').boundingBox();
  await eventually(async () => (await ada.page.locator('.tour-ring').boundingBox()).x).toBeCloseTo(x, 0);
});

/** A save in the browser waits for a picture of the stage, which here takes longer than a draft's delay. */
function saveSlowly() {
  window.OffscreenCanvas = class extends OffscreenCanvas {
    override async convertToBlob() {
      await new Promise((resolve) => setTimeout(resolve, 4000));
      return super.convertToBlob();
    }
  };
}

test('work that is said not to be in the studio outlasts a reload, on a slow computer whose clock is put back', async () => {
  const { studio, visit, faults } = await start();
  const ada = await visit(studio.studentUrl);
  await ada.join('Ada');
  ada.page.on('dialog', (warning) => warning.accept());
  await ada.page.route(/me\/draft/, (route) => route.abort());
  await ada.page.evaluate(saveSlowly);

  await ada.take('Motion', 'motion_changexby', { x: 620, y: 480 });
  await ada.page.evaluate(() => void (Date.now = () => performance.now()));
  await ada.button('Not in the studio!').waitFor();
  await ada.page.reload();
  await ada.ready();
  expect(await ada.savedScripts()).toContain('change x by (10)');
  expect(faults()).toEqual([]);
});

test('a student who is erased is offered the work that neither the studio nor the browser could keep', async () => {
  const { studio, visit } = await start();
  const ada = await visit(studio.studentUrl);
  await ada.join('Ada');
  await ada.page.route(/me\/draft/, (route) => route.abort());
  await ada.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
  });
  await ada.take('Motion', 'motion_changexby', { x: 620, y: 480 });

  const teacher = await visit(studio.teacherUrl);
  await teacher.tab('Students');
  await teacher.fromMenu('More for Ada', 'Erase');
  await teacher.inDialog('Erase');
  await ada.sees('You have been signed out');
  const { bytes } = await ada.download(() => ada.inDialog('Save a file'));
  expect(scriptsOf(readProject(bytes).project)).toContain('change x by (10)');
});
