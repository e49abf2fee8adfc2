import { expect, test } from 'vitest';
import { butterfingers, picker } from './bots/fruit-catching.ts';
import { all, idle, type Bot } from './bots/view.ts';
import { gapsBetween, isASecond, Playing } from './playing.ts';

const start = (seed?: number) => Playing.start('fruit-catching/solution', seed);
const saidBy = (game: Playing, name: string) => game.sprite(name).bubble?.text;

/** Plays on while something holds, and tells whether that was for one second. */
function lastsASecond(game: Playing, bot: Bot, holds: () => boolean) {
  const from = game.frame;
  game.playUntil(bot, () => !holds());
  return isASecond(game.frame - from);
}

test('the bowl starts at 0, -145, and only the left and right arrows move it, by 10', async () => {
  const game = await start();
  game.hold('left arrow', 3);
  game.hold('right arrow', 1);
  game.hold('up arrow', 2);
  expect(all(game.view, 'Bowl')).toMatchObject([{ x: -20, y: -145 }]);
  game.greenFlag();
  expect(all(game.view, 'Bowl')).toMatchObject([{ x: 0, y: -145 }]);
});

test.each([
  ['Apple', -5, 5],
  ['Bananas', -7, 8],
])('%s, at half size, falls straight by %i, and a catch adds %i and sends it to the top', async (name, fall, worth) => {
  const game = await start();
  const fruit = game.sprite(name);
  const starts = new Set();
  while (game.value('Time') > 0 && !game.runtime.isIdle) {
    const { x, y } = fruit;
    const catches = () => game.changesOf('Score').filter(({ by, step }) => by === fruit && step > 0);
    const before = catches().length;
    game.play(picker, 1);
    if (fruit.y < y) expect([fruit.x - x, fruit.y - y]).toEqual([0, fall]);
    if (catches().length === before) continue;
    expect([catches().at(-1)!.step, fruit.y, fruit.visible]).toEqual([worth, 170, true]);
    starts.add(fruit.x);
  }
  expect(starts.size).toBeGreaterThan(5);
  expect(fruit.size).toBe(50);
  expect(game.visible(name).filter(({ isClone }) => isClone)).toEqual([]);
});

test('the bananas hide for a second at the start, and again after saying -8 for a second', async () => {
  const game = await start();
  const bananas = game.sprite('Bananas');
  expect(bananas.y).toBe(170);
  expect(lastsASecond(game, picker, () => !bananas.visible)).toBe(true);
  game.playUntil(picker, () => saidBy(game, 'Bananas') === '-8');
  expect(bananas.y).toBeLessThan(-140);
  expect(game.changesOf('Score').findLast(({ by }) => by === bananas)!.step).toBe(-8);
  expect(lastsASecond(game, picker, () => saidBy(game, 'Bananas') === '-8')).toBe(true);
  expect(bananas.y).toBe(170);
  expect(lastsASecond(game, picker, () => !bananas.visible)).toBe(true);
});

test('a dropped apple says "Game over!" for a second, the game ends, and the green flag starts afresh', async () => {
  const game = await start();
  game.playUntil(picker, () => game.value('Score') > 10);
  game.playUntil(butterfingers, () => saidBy(game, 'Apple') === 'Game over!');
  expect(game.sprite('Apple').y).toBeLessThan(-140);
  expect(lastsASecond(game, idle, () => saidBy(game, 'Apple') === 'Game over!')).toBe(true);
  expect(game.runtime.isIdle).toBe(true);

  game.greenFlag();
  expect([game.value('Score'), game.value('Time'), game.sprite('Apple').y]).toEqual([0, 30, 165]);
  expect(game.visible('Bananas')).toEqual([]);
});

test('the clock counts down from 30, and then the bowl says "Ende!" for a second and the game ends', async () => {
  const game = await start(2);
  expect(game.shownVariables).toEqual(['Score', 'Time']);
  game.playUntil(picker, () => saidBy(game, 'Bowl') === 'Ende!');
  const ticks = game.changesOf('Time').filter(({ step }) => step === -1);
  expect([ticks.length, game.value('Time')]).toEqual([30, 0]);
  expect(gapsBetween(ticks).every(isASecond)).toBe(true);
  expect(lastsASecond(game, idle, () => saidBy(game, 'Bowl') === 'Ende!')).toBe(true);
  expect(game.runtime.isIdle).toBe(true);
});
