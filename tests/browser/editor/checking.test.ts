import { expect, test } from 'vitest';
import { encodePng } from '../../../src/media/index.ts';
import { writeSb3 } from '../../../src/project/index.ts';
import { pictureOf, svg } from '../../media/making.ts';
import { faultsIn } from '../../support/accessibility.ts';
import { useCommandLine } from '../../support/command-line.ts';
import { eventually, type Editor } from '../../support/editor.ts';
import { readFolder } from '../../support/folders.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp();
const commandLine = useCommandLine();

/** Right, but for a d key that moves too little, and a message that nothing sends. */
const nearlyRight = {
  ...readFolder('tests/grader/bench/fruit-bowl/obstkorb', {
    'Korb.blocks': [['change x by (20)', 'change x by (15)']],
    'Obst.blocks': [['when I start as a clone', 'when I receive [bonus v]\nshow\n\nwhen I start as a clone']],
  }),
  assignment: 'fruit-bowl',
};

const region = ({ page }: Editor, name: string) => page.getByRole('region', { name, exact: true });
const standing = ({ page }: Editor) => page.locator('.score').getByRole('status');
const outlined = ({ page }: Editor) => page.locator('[data-spotlit]');

async function checkWork(editor: Editor) {
  await editor.button('Check my work').click();
  await editor.page.locator('.score [aria-busy=false]').waitFor({ timeout: 0 });
}

test('a student checks, takes a hint, watches the replay, mends the block and checks again', async () => {
  const editor = await visit();
  const { page } = editor;
  await editor.open(nearlyRight);
  await editor.select('Obst');
  const before = await editor.saved();
  await checkWork(editor);
  expect(await page.locator('.score-points').innerText()).toMatch(/^17\s+of 18 points$/);
  expect(await standing(editor).innerText()).toBe('Just one thing to fix.');

  const next = region(editor, 'Fix this next');
  expect(await next.locator('.verdict-sentence').innerText()).toMatch(/Korb.*15/);
  await eventually(() => next.locator('img').evaluate((image: HTMLImageElement) => image.naturalWidth)).toBe(480);
  expect(await next.locator('.verdict-hint').count()).toBe(0);
  await editor.button('Give me a hint').click();
  await editor.button('Another hint').click();
  await eventually(() => next.locator('.verdict-hint').count()).toBe(2);

  await region(editor, 'Tips').getByRole('button', { name: 'Show me' }).click();
  await outlined(editor).and(editor.block('event_whenbroadcastreceived')).waitFor();

  await next.getByRole('button', { name: 'Watch' }).click();
  const replay = region(editor, 'Replay');
  await replay.getByRole('button', { name: 'Watch again' }).waitFor();
  expect(await replay.locator('.replay-caption').innerText()).toMatch(/\bd\b/);
  const [stage, card] = [await editor.stage.boundingBox(), await replay.boundingBox()];
  expect(card.x).toBeGreaterThan(stage.x + stage.width);
  for (const part of ['.task-panel', '.replay-card']) expect(await faultsIn(page, part, /./)).toEqual([]);
  const ended = await editor.stage.screenshot();
  await replay.getByRole('slider').fill('0');
  await eventually(async () => ended.equals(await editor.stage.screenshot())).toBe(false);

  // Neither the check nor the replay has left a trace.
  expect(writeSb3(await editor.saved())).toEqual(writeSb3(before));
  expect(await editor.button('Undo').isDisabled()).toBe(true);

  await editor.type(outlined(editor).and(editor.block('motion_changexby')), '20');
  await replay.waitFor({ state: 'detached' });
  await page.getByText('You have changed your project since this check.').waitFor();
  await checkWork(editor);
  expect(await standing(editor).innerText()).toBe('Everything works. Well done!');
  expect(await page.locator('.verdict:has(.verdict-fixed)').getAttribute('data-item')).toBe('ad-keys');

  // The green flag gives the stage back to the student's own game.
  await page.locator('[data-item=catch] > button').click();
  await replay.waitFor();
  await editor.button('Go').click();
  await replay.waitFor({ state: 'detached' });
  await page.keyboard.press('ArrowRight');
  await eventually(async () => (await editor.saved()).sprites[0].x).toBe(220);
});

test('a check can be stopped, and its results go with the project', async () => {
  const editor = await visit((page) => page.route(/assets\/worker-.*\.js$/, () => {}));
  await editor.open(nearlyRight);
  await editor.button('Check my work').click();
  await editor.button('Stop checking').click();
  await eventually(() => standing(editor).innerText()).toBe('Stopped before the end.');
  await editor.open(nearlyRight, 'Another');
  await editor.page.locator('.score').waitFor({ state: 'detached' });
});

/** Its "Game Over" is a bitmap, which only OCR can read. */
function paintedGame() {
  const words = '<rect width="480" height="360"/><text x="70" y="200" font-size="60" fill="red">Game Over</text>';
  const files = {
    'field.svg': svg('viewBox="0 0 480 360"', '<rect width="480" height="360" fill="green"/>'),
    'backdrop2.png': encodePng(pictureOf(svg('viewBox="0 0 480 360"', words)).pixels(2)),
  };
  const steering = [
    ['left', 'x', -10],
    ['right', 'x', 10],
    ['up', 'y', 10],
    ['down', 'y', -10],
  ].map(([way, axis, by]) => `when [${way} arrow v] key pressed\nchange ${axis} by (${by})`);
  const targets = {
    Stage: { backdrops: Object.keys(files), scripts: 'when flag clicked\nswitch backdrop to (field v)' },
    Bug: ['when flag clicked\ngo to x: (0) y: (0)', ...steering].join('\n\n'),
    Rock: { x: 150, y: 100, scripts: 'when flag clicked\nwait until <touching (Bug v)?>\nnext backdrop\nstop [all v]' },
  };
  return { ...projectOf(targets, {}, files), assignment: 'item-collection' };
}

test('the browser and the command line give exactly the same verdicts, painted words and all', async () => {
  const editor = await visit();
  const requested = [];
  editor.page.on('request', (request) => requested.push(request.url()));

  for (const project of [nearlyRight, paintedGame()]) {
    expect(requested.join()).not.toContain('traineddata');
    await editor.open(project, project.assignment);
    await checkWork(editor);
    const shown = await editor.page.locator('.results > section:not(.fix-next) .verdict').evaluateAll((rows) =>
      rows.map((row) => ({
        id: row.dataset.item,
        verdict: row.dataset.outcome.replace('unearned', 'fail'),
        message: row.querySelector('.verdict-sentence').textContent,
      })),
    );
    const file = commandLine.write('work.sb3', writeSb3(await editor.saved()));
    const [{ items }] = commandLine.json('grade', project.assignment, file).submissions;
    const byId = (list) => Object.fromEntries(list.map(({ id, verdict, message }) => [id, { verdict, message }]));
    expect(byId(shown)).toEqual(byId(items));
    expect(items.map(({ verdict }) => verdict)).toEqual(expect.arrayContaining(['pass', 'fail']));
  }
  expect(requested.join()).toContain('traineddata');
  expect(requested.filter((url) => url.startsWith('http') && !url.startsWith('http://127.0.0.1:'))).toEqual([]);
  expect(await editor.page.locator('[data-item=danger-game-over]').getAttribute('data-outcome')).toBe('pass');
});
