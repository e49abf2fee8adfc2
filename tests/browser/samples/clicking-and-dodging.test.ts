import { expect, test } from 'vitest';
import { clicker } from '../../samples/bots/clicker.ts';
import { cleaner, walker } from '../../samples/bots/garbage-boy.ts';
import { all, idle, type View } from '../../samples/bots/view.ts';
import { projectOf } from '../../support/projects.ts';
import { staging } from '../stage/staging.ts';
import { atTheKeyboard } from './at-the-keyboard.ts';

const open = staging();
const TERMINAL_RED = [0xff, 0x5c, 0x5c];
const WINNERS_RIBBON = [0x00, 0xa6, 0xed];

const shows = (name: string) => (view: View) => all(view, name).length > 0;

async function play(id: string) {
  const { page, picture } = await open(projectOf('when flag clicked'));
  return {
    ...(await atTheKeyboard(page, `${id}/solution`)),
    page,
    shown: (text: RegExp) => page.locator('.stage-monitor', { hasText: text }).waitFor(),
    drawn: (x: number, y: number, colour: number[]) =>
      expect.poll(async () => (await picture()).at(x, y), { timeout: 20_000 }).toEqual(colour),
  };
}

test('Garbage Boy is played with the keys to level 2, where a click on a bottle freezes the rats', async () => {
  const game = await play('garbage-boy');
  await game.playUntil(clicker('Button'), shows('Litter'));
  await game.playUntil(cleaner(), shows('Message'));
  await game.playUntil(idle, (view) => !shows('Message')(view) && shows('Rat')(view));
  await game.shown(/LEVEL\s*2/);
  const lettering = await game.page.getByText('LEVEL').evaluate((title) => {
    const { color, fontFamily } = getComputedStyle(title);
    return [color, [...document.fonts].find(({ family }) => fontFamily.startsWith(family))?.status];
  });
  expect(lettering).toEqual(['rgb(61, 255, 139)', 'loaded']);

  const frozen = await game.playUntil(clicker('Bottle'), (view) => all(view, 'Bottle').length === 2);
  expect(all(frozen, 'Rat').map(({ costume }) => costume)).toEqual(['frozen', 'frozen', 'frozen', 'frozen']);
  const reckless = walker((view) => all(view, 'Rat'), false);
  await game.playUntil(reckless, shows('Button'));
  await game.drawn(240, 82, TERMINAL_RED);
});

test('Object Clicker is set up with its controls, won with the mouse, and offered again', async () => {
  const game = await play('object-clicker');
  const { page } = game;
  const aSecondOfIdling = async () => {
    const { frame } = await game.playUntil(idle, () => true);
    return game.playUntil(idle, (view) => view.frame >= frame + 30);
  };
  const field = page.getByRole('textbox', { name: 'Seconds to play' });

  await field.click({ clickCount: 3 });
  await page.keyboard.type('1');
  expect(all(await aSecondOfIdling(), 'Robot')[0].costume).toBe('stand');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('3');
  await page.getByRole('slider', { name: 'Speed' }).press('End');
  await game.shown(/Super Fast/);
  await page.getByRole('combobox', { name: 'Colour' }).selectOption('Green');
  await page.getByRole('checkbox', { name: 'Random rotation' }).check();

  const first = await game.playUntil(clicker('Start'), shows('Object'));
  expect(first.variables).toMatchObject({ 'round length': 3, speed: 5, tilt: 1 });
  expect(all(first, 'Object')[0].costume).toMatch(/^Green /);
  await field.waitFor({ state: 'hidden' });
  await game.playUntil(
    () => ({ keys: ['1'] }),
    (view) => all(view, 'Robot')[0].costume === 'jump',
  );

  const { variables } = await game.playUntil(clicker('Object'), shows('Play Again'));
  expect(variables.score).toBeGreaterThanOrEqual(7);
  await game.shown(new RegExp(`Your score\\s*${Number(variables.score)}$`));
  await game.drawn(110, 60, WINNERS_RIBBON);

  const again = await game.playUntil(clicker('Play Again'), shows('Start'));
  expect(Number(again.variables.score)).toBe(0);
  expect(await field.inputValue()).toBe('3');
});
