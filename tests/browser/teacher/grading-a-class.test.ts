import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parseDecisions } from '../../../src/classroom/index.ts';
import { writeSb3 } from '../../../src/project/index.ts';
import { game as tiny, zipOf } from '../../classroom/classes.ts';
import { readFolder } from '../../support/folders.ts';
import { giveFile, PATIENCE, useSite } from './site.ts';

const game = (name, changes?) => readFolder(`tests/grader/bench/fruit-bowl/${name}`, changes);

const { addressOf, visit } = useSite();

async function teacherPage() {
  const { page, errors } = await visit();
  await page.getByRole('link', { name: 'Grade a class' }).click();
  const button = (name) => page.getByRole('button', { name });
  return {
    page,
    errors,
    button,
    tab: (name) => page.getByRole('tab', { name }).click(),
    give: (label, name, contents) => giveFile(page, label, name, contents),
    take: async (label) => {
      const [download] = await Promise.all([page.waitForEvent('download'), button(label).click()]);
      return readFileSync(await download.path());
    },
  };
}

test('a teacher goes from Canvas’s zip to the filled-in grade book', { timeout: 300_000 }, async () => {
  const { page, errors, button, tab, give, take } = await teacherPage();
  const rowOf = (name) => page.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) });
  const reads = (name, words) => expect.poll(() => rowOf(name).textContent(), PATIENCE).toContain(words);
  const slow = { 'Korb.blocks': [['change x by (20)', 'change x by (15)']] };
  await page.getByText('Fruit Bowl', { exact: true }).click();
  await give(
    'Choose files',
    '7B.zip',
    zipOf({
      'doejane_4821_900_game.sb3': writeSb3(game('obstkorb', slow)),
      'doejane_4821_901_plan.pdf': '%PDF',
      'roeal_LATE_4823_902_game.sb3': 'not a project',
      'stray.sb3': writeSb3({ ...game('obstkorb'), student: '<b>Al</b>' }),
    }),
  );

  await page.getByText('Playing the games').waitFor();
  await button('Cancel').click();
  await button('Go on grading').click();
  await reads('doejane', '16/18+1?');
  await reads('<b>Al</b>', '17/18+1?');
  await reads('roeal', 'lateThis is not a Scratch project');

  await button('Class list and due date').click();
  await page.getByLabel('Class list, one name a line').fill('Jane Doe\nZoë Müller\nAl Roe\nBo Poe');
  await button('OK').click();
  await reads('Bo Poe', 'nothing handed in');
  await page.getByRole('button', { name: '<b>Al</b>', exact: true }).click();
  await button('Give this file to').click();
  await page.getByRole('combobox', { name: 'Student' }).fill('Zoë Müller');
  await page.keyboard.press('Enter');
  await reads('Zoë Müller', '17/18');

  await button(/^Jane Doe, The a key/).click();
  await page.locator('.replay-frame[data-moment=true], .replay-card[data-state=ended]').first().waitFor();
  await page.getByLabel('Reason').fill('Near enough');
  await page.getByLabel('Points, of 1').fill('7');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('dialog').getByRole('alert').textContent()).toBe('Points go from 0 to 1.');
  await page.getByLabel('Points, of 1').fill('0,5');
  await page.getByLabel('Comment for the student').fill('Lovely fruit');
  await page.keyboard.press('Escape');
  await reads('Jane Doe', '16.5/18');

  await tab('Copies (1)');
  await button('Jane Doe and Zoë Müller').click();
  await page.locator('figure mark', { hasText: 'change x by (-20)' }).nth(1).waitFor();
  await page.keyboard.press('Escape');

  // The queue has the arrow keys too, but must not hold up whoever goes through the tabs with them.
  await page.getByRole('tab', { name: 'Copies' }).focus();
  await page.keyboard.press('ArrowLeft');
  await page.getByRole('heading', { name: 'Jane Doe' }).waitFor();
  await page.keyboard.press('ArrowLeft');
  await page.getByRole('tab', { name: 'Class', selected: true }).waitFor();

  await tab('Review (2)');
  await page.getByRole('heading', { name: 'Jane Doe' }).waitFor();
  await page.keyboard.press('ArrowRight');
  await page.getByRole('heading', { name: 'Zoë Müller' }).waitFor();
  await page.keyboard.press('ArrowLeft');
  await page.getByRole('heading', { name: 'Jane Doe' }).waitFor();
  await button('Compare with Zoë Müller').waitFor();
  await page.keyboard.press('y');
  await page.getByRole('heading', { name: 'Zoë Müller' }).waitFor();
  await page.keyboard.press('n');
  await page.getByText('Nothing waits for you').waitFor();
  await page.getByLabel('Also matters of taste (8)').check();
  await page.getByRole('region', { name: 'Replay' }).waitFor();
  await page.keyboard.press('y');
  await page.getByLabel('Also matters of taste (7)').waitFor();

  await page.locator('main[data-saved=true]').waitFor();
  await page.reload();
  await reads('Jane Doe', '17.5/18');
  await button('Grade again').click();
  await page.getByText('Playing the games').waitFor();
  await page.getByText('2 of 4 students graded').waitFor();
  await reads('Jane Doe', '17.5/18');

  await tab('Export');
  await give('Choose the grade book', 'canvas.csv', readFileSync('tests/fixtures/class/canvas.csv'));
  await page.getByLabel('Column for the marks').selectOption('Warm-up (302)');
  await tab('Class');
  await tab('Export');
  expect(
    String(await take('Download with 2 marks'))
      .split('\r\n')
      .slice(2, 5),
  ).toEqual([
    '"Doe, Jane",4821,jdoe,7B,18.50,9.72,92.5',
    '"Müller, Zoë",4822,zmueller,7B,12.00,9.44,60',
    '"Roe, Al",4823,aroe,7B,,,',
  ]);
  expect(String(await take('Report'))).toMatch(/Lovely fruit.*Near enough/s);
  expect(strFromU8(unzipSync(await take('Everything'))['copies.html']!)).toContain(
    '<h2>Doe, Jane and Müller, Zoë</h2>',
  );
  expect(parseDecisions(String(await take('Save changes')), 'fruit-bowl').overrides).toHaveLength(4);

  await tab('Class');
  await button('Play Doe, Jane’s game').click();
  await page.locator('dialog canvas').first().waitFor();
  await button('Close').click();
  const [editor] = await Promise.all([page.context().waitForEvent('page'), button('Open Doe, Jane’s blocks').click()]);
  await editor.getByText('Korb').first().waitFor(PATIENCE);
  expect(await editor.getByRole('complementary', { name: 'Tour' }).count()).toBe(0);
  expect(errors).toEqual([]);
});

test('a teacher makes an assignment, and a student gets it by a link', { timeout: 300_000 }, async () => {
  const { page, errors, button, give } = await teacherPage();
  const item = (id) => page.locator(`[data-item=${id}]`);
  await page.getByText('Fruit Bowl', { exact: true }).click();
  await button('Make my own from Fruit Bowl').click();
  await page.getByLabel('Title', { exact: true }).fill('Apple Day');
  await page.getByLabel('Task').fill('Catch apples. The score starts at 5.');
  await item('start-score').getByLabel('Starts at').fill('5');
  await item('start-score').getByLabel('Points', { exact: true }).fill('0');
  await page.keyboard.press('Enter');
  expect(await page.getByRole('alert').textContent()).toContain('“The score starts at 10” needs more than 0 points.');
  await item('start-score').getByLabel('Points', { exact: true }).fill('3');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').waitFor({ state: 'detached' });
  await button('Remove item bowl').click();
  await button('Add an item that I judge').click();
  await give('Attach a starter', 'starter.sb3', tiny());
  await button('Remove it').and(page.locator('.button')).waitFor();
  await button('Try it on the solution').click();
  expect(await page.getByText('The solution gets').textContent()).toContain('16 of 20, with 1 for you to judge.');
  await button('Save').click();
  await button('Link for students').click();

  const { page: student } = await visit(await page.getByRole('textbox').inputValue());
  await student.getByRole('button', { name: 'Play Apple Day' }).waitFor();
  expect(await student.getByRole('button', { name: 'For teachers: Apple Day' }).count()).toBe(0);
  await student.goto(addressOf());
  await student.getByRole('button', { name: 'Start Apple Day' }).click();
  await student.getByRole('tabpanel').getByText('The score starts at 5.').waitFor();
  await student.getByText('Sprite1').first().waitFor();
  expect(errors).toEqual([]);
});

test('a change of language translates the assignment form, and keeps what was typed in it', async () => {
  const { page, errors, button } = await teacherPage();
  await button('Make my own from Fruit Bowl').click();
  await page.getByLabel('Title', { exact: true }).fill('Apple Day');
  await button('Language').click();
  await page.getByRole('radio', { name: 'Deutsch' }).check();
  await page.keyboard.press('Escape');
  expect(await page.getByLabel('Titel', { exact: true }).inputValue()).toBe('Apple Day');
  expect(await page.getByLabel('Sekunden im Fall, mindestens').inputValue()).toBe('0,6');
  expect(await page.getByLabel('Was Kriterium backdrop').inputValue()).toBe('Die Bühne hat ein Bild');
  expect(errors).toEqual([]);
});
