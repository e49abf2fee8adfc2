import { describe, expect, test } from 'vitest';
import { opaqueBox, overlaps } from '../../src/runtime/index.ts';
import { charging, collector, dawdler, fetching } from './bots/item-collection.ts';
import { all, distance, idle, pastTitle, sign } from './bots/view.ts';
import { gapsBetween, isASecond, Playing, SECOND } from './playing.ts';

/** Goes on from the green flag until the bees set off. */
function getGoing(game: Playing) {
  game.playUntil(pastTitle(idle), () => game.visible('Gem').length > 0);
  game.play(idle, 3);
  game.playUntil(idle, () => sign(game.view) === undefined);
  game.play(idle, 3);
  return game;
}

const start = async (version: string, seed?: number) =>
  getGoing(await Playing.start(`item-collection/${version}`, seed));

const places = (game: Playing, name: string) => all(game.view, name).map(({ x, y }) => `${x}, ${y}`);

function expectNothingToMove(game: Playing) {
  const { seen, variables } = game.view;
  game.hold('left arrow', 2 * SECOND);
  expect(game.view).toMatchObject({ seen, variables });
}

describe.each(['plain', 'solution'])('%s', (version) => {
  test.each([
    ['left arrow', -20, 0, -90],
    ['right arrow', 20, 0, 90],
    ['up arrow', 0, 20, 0],
    ['down arrow', 0, -20, 180],
  ])('the %s moves the player, who faces that way', async (key, x, y, direction) => {
    const game = await start(version);
    game.hold(key, 5);
    const player = game.sprite('Player');
    expect(distance(player, { x, y })).toBeCloseTo(0);
    if (version === 'plain') expect(player.direction).toBe(direction);
    else expect(player.costume.name).toContain(key.split(' ')[0]);
  });

  test('every green flag lays out a new meadow, with nothing near the player and no gem on a mine', async () => {
    const game = await start(version);
    const layouts = { Gem: new Set(), Mine: new Set() };
    for (let run = 0; run < 40; run++) {
      game.greenFlag();
      game.playUntil(pastTitle(idle), () => game.visible('Gem').length > 0);
      const [gems, mines, bees] = ['Gem', 'Mine', 'Bee'].map((name) => game.visible(name));
      expect([gems.length, mines.length, bees.length]).toEqual([6, 5, 5]);
      expect([...mines, ...bees].every((danger) => distance(danger, game.sprite('Player')) > 80)).toBe(true);
      expect(gems.some((gem) => mines.some((mine) => overlaps(gem, mine)))).toBe(false);
      for (const name of ['Gem', 'Mine']) layouts[name].add(places(game, name).join(';'));
    }
    expect([layouts.Gem.size, layouts.Mine.size]).toEqual([40, 40]);
  });

  test('the mines stay put and the bees fly', async () => {
    const game = await start(version);
    const [mines, bees] = [places(game, 'Mine'), places(game, 'Bee')];
    game.play(idle, SECOND);
    expect(places(game, 'Mine')).toEqual(mines);
    expect(places(game, 'Bee').filter((place) => bees.includes(place))).toEqual([]);
  });

  test('each gem vanishes and counts once, the last one wins, and the green flag starts afresh', async () => {
    const game = await start(version, 2);
    const gems = version === 'plain' ? 6 : 18;
    expect(game.shownVariables).toContain('Gems');
    game.playUntil(collector, () => game.value('Gems') === gems - 1);
    expect(game.starts('win')).toEqual([]);
    expect(game.visible('Gem')).toHaveLength(1);
    game.playToTheEnd(collector);
    expect(game.message).toContain('You win!');
    const taken = game.changesOf('Gems').filter(({ by }) => by?.deleted);
    expect(taken.map(({ step }) => step)).toEqual(Array(gems).fill(1));
    expect(game.starts('collect')).toHaveLength(gems);
    expect(game.finishes('win')).toHaveLength(1);
    expectNothingToMove(game);

    game.greenFlag();
    getGoing(game);
    expect([game.value('Gems'), game.value('Time'), game.message]).toEqual([0, 20, '']);
    expect(['Gem', 'Mine', 'Bee'].map((name) => game.visible(name).length)).toEqual([6, 5, 5]);
    expect(places(game, 'Player')).toEqual(['0, 0']);
  });

  test.each(['Mine', 'Bee'] as const)('running into a %s loses, and play stops', async (danger) => {
    const game = await start(version);
    game.playToTheEnd(charging(danger));
    expect(game.message).toContain('Game Over');
    expect(game.value('Time')).toBeGreaterThan(0);
    expect(game.visible(danger).some((each) => overlaps(each, game.sprite('Player')))).toBe(true);
    expect(game.finishes('hurt')).toHaveLength(version === 'plain' ? 1 : 3);
    expect(game.finishes('lose')).toHaveLength(1);
    expectNothingToMove(game);
  });

  test('the time falls by 1 a second, and 0 loses', async () => {
    const game = await start(version);
    game.playToTheEnd(dawdler);
    const ticks = game.changesOf('Time').filter(({ step }) => step === -1);
    expect(ticks.length).toBeGreaterThanOrEqual(20);
    expect(gapsBetween(ticks).every(isASecond)).toBe(true);
    expect(game.value('Time')).toBe(0);
    expect(game.message).toMatch(/Game Over.*The time ran out!/);
    expect(game.finishes('lose')).toHaveLength(1);
  });
});

describe('the bonuses', () => {
  test('the title waits, with the clock stopped', async () => {
    const game = await Playing.start('item-collection/solution');
    game.play(idle, 3 * SECOND);
    expect(game.message).toContain('Item Collection');
    expect(game.value('Time')).toBe(20);
  });

  test('the clock item adds 5 seconds', async () => {
    const game = await start('solution');
    game.playUntil(dawdler, () => game.visible('Clock').length > 0);
    game.playUntil(fetching('Clock'), () => game.visible('Clock').length === 0);
    expect(game.changesOf('Time').at(-1)!.step).toBe(5);
  });

  test.each([
    ['left arrow', 1],
    ['right arrow', -1],
  ])('the %s leads out of one side and in at the other', async (key, side) => {
    const game = await start('solution');
    game.hold(key, 62);
    expect(game.sprite('Player').x * side).toBeGreaterThan(200);
  });

  test.each(['up arrow', 'down arrow'])('the hedge stops the %s with all of the player in view', async (key) => {
    const game = await start('solution');
    game.hold(key, 2 * SECOND);
    const { top, bottom } = opaqueBox(game.sprite('Player'));
    expect(Math.max(top, -bottom)).toBeGreaterThan(160);
    expect(Math.max(top, -bottom)).toBeLessThan(180);
  });

  test('a hit takes one heart, explodes, and leaves time to get away', async () => {
    const game = await start('solution');
    game.playUntil(charging('Mine'), () => game.visible('Explosion').length > 0);
    game.play(idle, 1.4 * SECOND);
    expect(game.value('Health')).toBe(2);
    expect(game.sprite('Hearts').costume.name).toBe('hearts 2');
  });

  test('gems differ in worth, spare seconds are points, and the next level has more dangers', async () => {
    const game = await start('solution', 2);
    game.playUntil(collector, () => game.value('Gems') === 6);
    const spare = game.value('Time');
    game.playUntil(idle, () => sign(game.view) === 'level 2');
    const prizes = game.changesOf('Points').filter(({ by }) => by?.name === 'Gem');
    expect(prizes.map(({ step }) => step).toSorted((a, b) => a - b)).toEqual([1, 1, 2, 2, 5, 5]);
    expect(game.value('Points')).toBe(16 + spare);
    expect(game.shownVariables).toContain('Points');
    expect(['Gem', 'Mine', 'Bee'].map((name) => game.visible(name).length)).toEqual([6, 6, 6]);
  });
});
