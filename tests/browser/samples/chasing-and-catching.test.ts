import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { catcher, dodger } from '../../samples/bots/fruit-bowl.ts';
import { butterfingers, picker } from '../../samples/bots/fruit-catching.ts';
import { charging, collector } from '../../samples/bots/item-collection.ts';
import { all, idle, sign } from '../../samples/bots/view.ts';
import { survivor } from '../../samples/bots/zombie-apocalypse.ts';
import { launchChromium, openPage } from '../../support/browser.ts';
import { servePage } from '../stage/serve-page.ts';
import { seen } from '../stage/staging.ts';
import { atTheKeyboard } from './at-the-keyboard.ts';

const GAME_OVER_RIBBON = [0xca, 0x0b, 0x4a];

// The games take turns on one page, since starting a stage costs more than playing on it.
let site, browser, page, errors;
beforeAll(async () => {
  [site, browser] = await Promise.all([servePage(), launchChromium({ webgl: false })]);
  ({ page, errors } = await openPage(browser, `${site.url}page.html`, { viewport: { width: 480, height: 420 } }));
});
afterEach(() => expect(errors).toEqual([]));
afterAll(() => Promise.all([browser?.close(), site?.close()]));

const picture = () => seen(page.locator('.stage-view'));

async function play(id: string) {
  const game = await atTheKeyboard(page, `${id}/solution`);
  return {
    ...game,
    shown: (text: RegExp | string) => page.locator('.stage-monitor, .stage-bubble', { hasText: text }).waitFor(),
    drawn: (x: number, y: number, colour: number[]) =>
      expect.poll(async () => (await picture()).at(x, y), { timeout: 20_000 }).toEqual(colour),
  };
}

test('Fruit Bowl is played with the keys, up to 13 and then down to Game Over', async () => {
  const game = await play('fruit-bowl');
  await game.playUntil(catcher, ({ variables }) => variables.Score === 13);
  await game.shown(/Score\s*13/);
  await game.playUntil(dodger, (view) => sign(view) === 'game over');
  await game.drawn(90, 130, GAME_OVER_RIBBON);
});

test('Item Collection is played with the keys, to two gems and then into a mine', async () => {
  const game = await play('item-collection');
  await game.playUntil(collector, ({ variables }) => variables.Gems === 2);
  await game.shown(/Gems\s*2/);
  await game.playUntil(charging('Mine'), (view) => sign(view) === 'game over');
  await game.drawn(90, 160, GAME_OVER_RIBBON);
});

test('Zombie Apocalypse is played with the mouse and keys, to three kills and then Game Over', async () => {
  const game = await play('zombie-apocalypse');
  await game.playUntil(survivor, ({ variables }) => variables.Kills === 3);
  await game.shown(/Kills\s*3/);
  await game.playUntil(
    () => ({ keys: ['a'] }),
    (view) => all(view, 'Player')[0].x < -100,
  );
  await game.playUntil(idle, (view) => sign(view) === 'game over');
  await game.drawn(90, 160, GAME_OVER_RIBBON);
});

test('Fruit Catching is played with the keys, to a catch and then a dropped apple', async () => {
  const game = await play('fruit-catching');
  await game.playUntil(picker, ({ variables }) => variables.Score === 5);
  await game.shown(/Score\s*5/);
  await game.playUntil(butterfingers, (view) => all(view, 'Apple')[0].y < -145);
  await game.shown('Game over!');
  await game.drawn(240, 357, [255, 0, 0]);
});
