import { expect, test } from 'vitest';
import { eventually } from '../../support/editor.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp();

test('a breakpoint holds a script before its block, which is then stepped by block and by frame', async () => {
  const editor = await visit();
  const { page } = editor;
  await editor.open(projectOf('when flag clicked\nforever\nchange x by (1)\nchange y by (2)\nend'));
  const place = async () => [await editor.box('x').inputValue(), await editor.box('y').inputValue()].map(Number);
  await editor.blockMenu(editor.block('motion_changeyby'), 'Pause here');
  await editor.button('Go').click();
  await page.locator('.motion_changeyby[data-held]').waitFor();
  await eventually(place).toEqual([1, 0]);

  await editor.button('Next block').click();
  await page.locator('.motion_changexby[data-held]').waitFor();
  await eventually(place).toEqual([1, 2]);
  await editor.button('Do not pause at change y by (2)').click();
  await editor.button('Next frame').click();
  await editor.button('Next frame').click();
  await eventually(place).toEqual([3, 6]);

  await editor.button('Play on').click();
  await eventually(async () => (await place())[0]).toBeGreaterThan(10);
  await editor.button('Pause').click();
  await editor.button('Back to the blocks').click();
  const [x] = await place();
  await eventually(async () => (await place())[0]).toBeGreaterThan(x);
});

test("any clone's own variables can be read, and outlines trace what can be touched", async () => {
  const editor = await visit();
  const { page } = editor;
  const scripts = `when flag clicked
    repeat (2)
      change [rank v] by (1)
      change x by (100)
      create clone of (myself v)
    end
    set [rank v] to (0)
    hide`;
  await editor.open(projectOf({ Ant: { scripts, variables: { rank: 0 } } }));
  await editor.button('Debug').click();
  await editor.button('Go').click();
  const chooser = page.getByLabel('Look at');
  await eventually(() => chooser.locator('option').count()).toBe(3);
  for (const index of [2, 1, 0]) {
    await chooser.selectOption({ index });
    await eventually(() => page.getByRole('row', { name: 'rank' }).getByRole('cell').textContent()).toBe(`${index}`);
  }

  await page.getByLabel('Show what counts as touching').check();
  const inkAt = (xs: number[]) =>
    page
      .locator('.outlines')
      .evaluate(
        (canvas, along) => along.map((x) => canvas.getContext('2d').getImageData((240 + x) * 2, 360, 1, 1).data[3] > 0),
        xs,
      );
  // Each is a square of 40.
  await eventually(() => inkAt([80, 100, 120, 150, 180])).toEqual([true, false, true, false, true]);
});

test('slow motion runs a sixth of the frames', async () => {
  const editor = await visit((page) => page.clock.install());
  const { page } = editor;
  await editor.open(projectOf('when flag clicked\nforever\nchange x by (1)\nend'));
  await editor.button('Debug').click();
  await page.getByLabel('Slow motion').check();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.keyboard.press('Control+g');
  await page.clock.runFor(2000);
  expect(Math.abs(Number(await editor.box('x').inputValue()) - 10)).toBeLessThanOrEqual(1);
});

test('Show code follows an edit, keeps markup as text, and leads from a line to its block', async () => {
  const editor = await visit();
  const { page } = editor;
  await editor.open(projectOf('when flag clicked\nmove (10) steps\nsay [<img src=x>]'));
  await editor.button('Show code').click();
  await editor.type(editor.block('motion_movesteps'), '25');
  const code = page.getByRole('group', { name: 'JavaScript' });
  await code.getByText('moveSteps(25);').waitFor();
  await editor.glimpse('.looks_say[data-found]', () => code.getByText('say("<img src=x>");').click());
});
