import { describe, expect, test } from 'vitest';
import { all, distance, idle, keysTowards, pastTitle, WASD, type Bot } from './bots/view.ts';
import { scavenging, shooting, survivor } from './bots/zombie-apocalypse.ts';
import { gapsBetween, isASecond, Playing, SECOND } from './playing.ts';

function getGoing(game: Playing) {
  game.playUntil(pastTitle(idle), () => game.visible('Zombie').length > 0);
  return game;
}

const start = async (version: string, seed?: number) =>
  getGoing(await Playing.start(`zombie-apocalypse/${version}`, seed));

function click(game: Playing, { x, y }: { x: number; y: number }) {
  game.play(() => ({ mouse: { x, y } }), 1);
  game.play(() => ({ down: true }), 2);
}

describe.each(['plain', 'solution'])('%s', (version) => {
  test.each([
    ['w', 0, 20, 'up'],
    ['a', -20, 0, 'left'],
    ['s', 0, -20, 'down'],
    ['d', 20, 0, 'right'],
  ])('%s moves the player, who faces that way', async (key, x, y, way) => {
    const game = await start(version);
    game.hold(key, 5);
    const player = game.sprite('Player');
    expect([player.x, player.y + 40]).toEqual([x, y]);
    expect(player.costume.name).toContain(way);
  });

  test('a miss is seen and heard under the crosshair, and removes no zombie', async () => {
    const game = await start(version);
    click(game, { x: 10, y: -20 });
    expect(all(game.view, 'Crosshair')).toMatchObject([{ x: 10, y: -20 }]);
    expect(game.sprite('Player').costume.name).toContain('shoot');
    game.play(() => ({ down: true }), 10);
    expect(game.sprite('Player').costume.name).not.toContain('shoot');
    expect(game.starts('shoot')).toHaveLength(1);
    expect(game.eventsOf('clone-deleted')).toEqual([]);
  });

  test('a click where the hidden zombie sprite stands counts for nothing', async () => {
    const game = await start(version);
    click(game, game.sprite('Zombie'));
    expect(game.value('Kills')).toBe(0);
  });

  test('a click on a zombie removes that one, with a sound of its own', async () => {
    const game = await start(version);
    game.play(idle, 10);
    const zombies = game.visible('Zombie');
    const alone = zombies.find((one) => zombies.every((other) => other === one || distance(one, other) > 50))!;
    click(game, alone);
    expect(zombies.filter(({ deleted }) => deleted)).toHaveLength(1);
    expect(alone.deleted).toBe(true);
    expect(game.value('Kills')).toBe(1);
    expect(game.starts('zombie down')).toHaveLength(1);
    expect(game.visible('Explosion')).toHaveLength(version === 'plain' ? 0 : 1);
  });

  test('zombies are clones that close in on the player, and face the way they go', async () => {
    const game = await start(version);
    game.hold('w', 15);
    const zombies = game.visible('Zombie');
    const before = zombies.map(({ x, y }) => ({ x, y }));
    game.play(idle, SECOND);
    expect(zombies).toHaveLength(3);
    for (const [index, zombie] of zombies.entries()) {
      const [from, player] = [before[index], game.sprite('Player')];
      const [across, up] = [zombie.x - from.x, zombie.y - from.y];
      const way = Math.abs(across) > Math.abs(up) ? (across > 0 ? 'right' : 'left') : up > 0 ? 'up' : 'down';
      expect(zombie.isClone).toBe(true);
      expect(distance(from, player) - distance(zombie, player)).toBeGreaterThan(30);
      expect(zombie.costume.name).toContain(way);
    }
  });

  test.each([
    [-210, 90],
    [0, -40],
    [210, -150],
  ])('zombies appear all over, but never near a player at %i, %i', async (x, y) => {
    const game = await start(version);
    const player = game.sprite('Player');
    const bot: Bot = (view) => ({ ...shooting(4)(view), keys: keysTowards(player, { x, y }, WASD) });
    const arrivals = new Map();
    while (game.value('Time') > 0 && !game.runtime.isIdle) {
      for (const zombie of game.visible('Zombie')) {
        if (!arrivals.has(zombie)) arrivals.set(zombie, { x: zombie.x, gap: distance(zombie, player) });
      }
      game.play(bot, 1);
    }
    expect(new Set([...arrivals.values()].map((arrival) => arrival.x)).size).toBeGreaterThan(15);
    expect(Math.min(...[...arrivals.values()].map(({ gap }) => gap))).toBeGreaterThan(160);
  });

  test('two shots a second outlast the clock', async () => {
    const game = await start(version, 2);
    expect(game.shownVariables).toEqual(['Kills', 'Time']);
    game.playToTheEnd(survivor);
    expect(game.message).toContain('You survived the zombie apocalypse!');
    expect(game.finishes('win')).toHaveLength(1);
    expect(game.visible('Zombie')).toEqual([]);

    const ticks = game.changesOf('Time').filter(({ step }) => step === -1);
    expect(ticks).toHaveLength(version === 'plain' ? 20 : 30);
    expect(gapsBetween(ticks).every(isASecond)).toBe(true);
    expect(game.starts('music').length).toBe(game.finishes('music').length + 1);
    expect(game.finishes('music')).not.toEqual([]);
    // Eight bars at 120 beats a minute come round on the beat.
    expect(new Set(gapsBetween(game.starts('music')))).toEqual(new Set([16 * SECOND]));
    expect(game.value('Kills')).toBe(game.starts('zombie down').length);
  });

  test('standing still loses, play stops, and the green flag alone starts afresh after either ending', async () => {
    const game = await start(version);
    const withoutZombies = () => ({
      seen: all(game.view, 'Player', 'Hearts', 'Sign', 'Item', 'Explosion'),
      values: ['Kills', 'Time', 'Health', 'wave'].map((name) => game.value(name)),
      zombies: game.visible('Zombie').length,
      backdrop: game.runtime.stage.costume.name,
    });
    const fresh = withoutZombies();
    game.playToTheEnd(idle);
    expect(game.message).toContain('Game Over');
    expect(game.finishes('ouch')).toHaveLength(version === 'plain' ? 1 : 3);
    expect(game.finishes('lose')).toHaveLength(1);
    const { seen, variables } = game.view;
    game.play((view) => ({ ...survivor(view), keys: ['a'] }), 2 * SECOND);
    expect(game.view).toMatchObject({ seen, variables });

    game.greenFlag();
    getGoing(game);
    expect(withoutZombies()).toEqual(fresh);
    game.playToTheEnd(survivor);
    expect(game.runtime.stage.costume.name).toBe('sunrise');
    game.greenFlag();
    getGoing(game);
    expect(withoutZombies()).toEqual(fresh);
  });
});

describe('the bonuses', () => {
  /** A game in which the player, once bitten, has just picked up an item. */
  async function afterTaking(item: string) {
    for (let seed = 1; seed < 10; seed++) {
      const game = await start('solution', seed);
      game.playUntil(idle, () => game.value('Health') === 2);
      game.playUntil(scavenging(item), () => game.starts(item).length > 0 || game.runtime.isIdle);
      if (game.runtime.isIdle) continue;
      game.play(idle, 1);
      return game;
    }
    throw new Error(`No ${item} turned up.`);
  }

  test.each([
    ['a', 1],
    ['d', -1],
  ])('%s leads out of one side and in at the other', async (key, side) => {
    const game = await start('solution');
    game.hold(key, 62);
    expect(game.sprite('Player').x * side).toBeGreaterThan(200);
  });

  test('a health kit gives a heart back', async () => {
    const game = await afterTaking('heal');
    expect(game.changesOf('Health').at(-1)!.step).toBe(1);
    expect(game.sprite('Hearts').costume.name).toBe(`hearts ${game.value('Health')}`);
  });

  test('ice stops the zombies for a while', async () => {
    const game = await afterTaking('ice');
    game.playUntil(idle, () => game.visible('Zombie').length > 0);
    const [zombie] = game.visible('Zombie');
    const { x, y } = zombie;
    game.play(idle, SECOND);
    expect(distance(zombie, { x, y })).toBe(0);
    game.play(idle, 2.5 * SECOND);
    expect(distance(zombie, { x, y })).toBeGreaterThan(10);
  });

  test('a dash makes the player faster', async () => {
    const game = await afterTaking('dash');
    const { x } = game.sprite('Player');
    game.hold(x > 0 ? 'a' : 'd', 5);
    expect(Math.abs(game.sprite('Player').x - x)).toBe(35);
  });

  test('the second wave brings faster zombies, and the third some that take two shots', async () => {
    const game = await start('solution');
    const ofKind = (kind: string) => game.visible('Zombie').find(({ costume }) => costume.name.startsWith(kind));
    const speedOf = (zombie) => {
      const { x, y } = zombie;
      game.play(idle, 1);
      return distance(zombie, { x, y });
    };
    const slow = speedOf(ofKind('slow'));
    game.playUntil(survivor, () => ofKind('fast') !== undefined);
    expect(game.value('Time')).toBeLessThanOrEqual(20);
    expect(speedOf(ofKind('fast'))).toBeGreaterThan(slow * 1.5);

    game.playUntil(survivor, () => ofKind('cone') !== undefined);
    const cone = ofKind('cone')!;
    expect(game.value('Time')).toBeLessThanOrEqual(10);
    click(game, cone);
    expect([cone.deleted, cone.costume.name.split(' ')[0]]).toEqual([false, 'slow']);
    click(game, cone);
    expect(cone.deleted).toBe(true);
  });
});
