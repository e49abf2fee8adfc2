import { expect, test } from 'vitest';
import { faultsIn } from '../../support/accessibility.ts';
import { eventually } from '../../support/editor.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp();

test('on a tablet everything fits, and the keys that the game uses are on the screen', async () => {
  const editor = await visit(undefined, { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true });
  const { page } = editor;
  const scripts = `when flag clicked\nwait until <key (left arrow v) pressed?>\nset x to (-30)\n\nwhen [w v] key pressed\nset y to (20)`;
  await editor.open(projectOf(scripts));
  const cutOff = await page
    .locator(':is(.top-bar, .work-area > header, .stage-pane > header, .sprite-details) > *:visible')
    .evaluateAll((parts) =>
      parts
        .filter((part) => part.getBoundingClientRect().right > part.parentElement.getBoundingClientRect().right)
        .map((part) => part.outerHTML),
    );
  expect(cutOff).toEqual([]);

  await editor.button('Go').tap();
  const keys = page.getByRole('group', { name: 'Keys on the screen' }).getByRole('button');
  expect(await keys.count()).toBe(2);
  await editor.button('left arrow key').tap();
  await editor.button('w key').tap();
  await eventually(async () => [await editor.box('x').inputValue(), await editor.box('y').inputValue()]).toEqual([
    '-30',
    '20',
  ]);

  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const grip = await editor.gripOf(editor.inPalette('motion_movesteps'));
  await touch('touchStart', grip);
  for (const x of [grip.x + 40, 300, 450]) await touch('touchMove', { x, y: grip.y + (x > 400 ? 400 : 0) });
  await touch('touchEnd');
  await touch('touchStart', await editor.gripOf(editor.block('motion_movesteps')));
  await page.getByRole('menuitem', { name: 'Duplicate' }).waitFor();
});

test('the tour shows once, can be skipped, and can be taken again', async () => {
  const editor = await visit(undefined, { firstRun: true });
  const tour = editor.page.getByRole('complementary', { name: 'Tour' });
  await editor.startBlank();
  await editor.button('Skip the tour').click();
  await editor.page.reload();
  await editor.startBlank();
  expect(await tour.count()).toBe(0);

  await editor.button('Settings and help').click();
  await editor.button('Take the tour').click();
  for (let step = 1; step < 5; step++) {
    await editor.page.locator('.tour-ring').waitFor();
    await editor.button('Next').click();
  }
  await editor.button('Start building').click();
  await tour.waitFor({ state: 'detached' });
});

test('axe finds nothing serious on any screen', async () => {
  const editor = await visit(undefined, { firstRun: true });
  const { page } = editor;
  const look = async (within?: string) => expect.soft(await faultsIn(page, within), within).toEqual([]);
  await editor.button('Play Fruit Bowl').waitFor();
  await look();
  await editor.fromMenu('For teachers: Fruit Bowl', 'Open the solution');
  await editor.ready();
  await look();
  await editor.button('Skip the tour').click();
  for (const tool of ['Find', 'Backpack', 'Debug', 'Show code']) {
    await editor.button(tool).click();
    await look('.tool-drawer');
  }
  await editor.button('Controls').click();
  await look('.side');
  for (const opener of ['Dropdown', 'Controls', 'Choose a backdrop', 'Settings and help']) {
    await editor.button(opener).click();
    if (opener === 'Controls') continue;
    await editor.dialog.waitFor();
    await look('dialog');
    await page.keyboard.press('Escape');
  }
  for (const tab of ['Costumes', 'Sounds']) {
    await page.getByRole('tab', { name: tab }).click();
    await page.locator('.assets:not(:has(.spinning))').waitFor();
    await look('.assets');
  }
});

test('the colours follow the device until one is chosen, and dark and high contrast stay readable', async () => {
  const editor = await visit(undefined, { colorScheme: 'dark' });
  const { page } = editor;
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await background()).toBe('rgb(20, 19, 42)');
  expect(await faultsIn(page)).toEqual([]);
  await editor.open(projectOf('when flag clicked'));
  await editor.button('Show code').click();
  expect(await faultsIn(page)).toEqual([]);

  await editor.button('Settings and help').click();
  await page.getByRole('radio', { name: 'High contrast' }).check();
  await page.keyboard.press('Escape');
  const hat = editor.block('event_whenflagclicked');
  expect(
    await hat
      .locator('text')
      .first()
      .evaluate((words) => getComputedStyle(words).fill),
  ).toBe('rgb(0, 0, 0)');
  expect(await hat.locator('> .blocklyPath').getAttribute('fill')).toBe('#ffdf80');
  const { height } = await editor.shapeOf(hat);
  await editor.button('Show code').click();
  await editor.take('Motion', 'motion_movesteps', await editor.under(hat));
  expect((await editor.shapeOf(hat)).height).toBe(height);
  await editor.autosaved();
  await page.reload();
  expect(await background()).toBe('rgb(255, 255, 255)');
});

test('a dialog that the browser closes, as on Escape, is out of sight before the page is told', async () => {
  const editor = await visit();
  await editor.button('Language: English').click();
  const isShown = await editor.dialog.evaluate((dialog: HTMLDialogElement) => {
    dialog.close();
    return dialog.checkVisibility();
  });
  expect(isShown).toBe(false);
});
