import { expect, test } from 'vitest';
import { overlaps } from '../../src/runtime/index.ts';
import { clicker } from './bots/clicker.ts';
import { alleyOf, boyIn, cleaner, player, walker } from './bots/garbage-boy.ts';
import { all, distance, idle, type Bot, type View } from './bots/view.ts';
import { Playing, SECOND } from './playing.ts';

const LIVES = 10;

const open = (seed?: number) => Playing.start('garbage-boy/solution', seed);
const messageIn = (game: Playing) => game.visible('Message')[0]?.picture.words.join(' ') ?? '';
const inventoryOf = (game: Playing) => [game.visible('Bottle').length, game.visible('Chocolate').length];
const goingFor = (name: string, wary?: boolean) => walker((view) => all(view, name), wary);

function pressButton(game: Playing) {
  game.playUntil(clicker('Button'), () => game.visible('Button').length === 0);
  game.play(idle, 8);
}

async function start(seed?: number) {
  const game = await open(seed);
  pressButton(game);
  return game;
}

/** A bot is sometimes caught on its way, as a player is, and then tries another seed. Any other failure counts at once. */
function withLives(trial: (game: Playing) => void) {
  return async () => {
    for (let seed = 1; ; seed++) {
      const game = await start(seed);
      try {
        return trial(game);
      } catch (error) {
        if (seed === LIVES || game.view.variables.state !== 'caught') throw error;
      }
    }
  };
}

/** Plays, and gives what was to be seen before each frame. */
function film(game: Playing, bot: Bot, isOver: () => boolean): View[] {
  const views: View[] = [];
  game.playUntil((view) => (views.push(view), bot(view)), isOver);
  return views;
}

/** How far each sprite of a name moves in the next frame. */
function pacesOf(game: Playing, name: string, keys: string[] = []): number[] {
  const before = all(game.view, name);
  game.play(() => ({ keys }), 1);
  return all(game.view, name).map((now, index) => distance(now, before[index]!));
}

function spend(game: Playing, name: string) {
  game.play(clicker(name), 2);
}

test('the title screen gives instructions and plays music, and nothing else happens until START is clicked', async () => {
  const game = await open();
  game.hold('d', 10 * SECOND);
  expect(game.runtime.stage.picture.words.join(' ')).toContain('Walk with W, A, S and D');
  expect(game.view.seen.map(({ name }) => name)).toEqual(['Button']);
  expect(game.starts('music').length).toBeGreaterThan(0);
  pressButton(game);
  expect(game.shownVariables).toEqual(['health', 'litter left', 'level']);
  expect(game.view.variables).toMatchObject({ health: '100', level: '1' });
  expect([game.visible('Rat').length, game.visible('Litter').length]).toEqual([4, 6]);
});

test.each([
  ['w', 0, 12, 'up'],
  ['a', -12, 0, 'left'],
  ['s', 0, -12, 'down'],
  ['d', 12, 0, 'right'],
])('%s walks Garbage Boy by %i, %i in three frames, facing %s', async (key, across, up, facing) => {
  const game = await start();
  const { x, y } = boyIn(game.view);
  game.hold(key, 3);
  expect(boyIn(game.view)).toMatchObject({ x: x + across, y: y + up, costume: `${facing} 2` });
});

test('a wall stops Garbage Boy, and he can slide along it', async () => {
  const game = await start();
  game.hold('d', SECOND);
  expect(boyIn(game.view)).toMatchObject({ x: -144, y: -80 });
  game.play(() => ({ keys: ['d', 'w'] }), 5);
  expect(boyIn(game.view)).toMatchObject({ x: -144, y: -60 });
});

test('rats and litter start in new places each time, clear of the walls, of him and of their own kind', async () => {
  const game = await open();
  const places = new Set();
  for (let go = 0; go < 40; go++) {
    game.greenFlag();
    pressButton(game);
    const { view } = game;
    const rats = all(view, 'Rat');
    places.add(JSON.stringify(rats));
    expect(rats.every((rat, index) => rat.x - (rats[index - 1] ?? boyIn(view)).x > 40)).toBe(true);
    for (const litter of all(view, 'Litter')) expect(alleyOf(view).walksTo([litter])(boyIn(view))).toBeLessThan(1000);
    expect(all(view, 'Litter')).toHaveLength(6);
  }
  expect(places.size).toBe(40);
});

test(
  'a pick-up leaves the alley, goes into the inventory and gives back some health',
  withLives((game) => {
    game.play(idle, 4 * SECOND);
    game.playUntil(cleaner(), () => game.visible('Litter').length === 5);
    game.play(idle, 2);
    const bottlesLeft = all(game.view, 'Litter').filter(({ costume }) => costume === 'water bottle').length;
    expect(inventoryOf(game)).toEqual([3 - bottlesLeft, bottlesLeft - 2]);
    expect(game.changesOf('health').map(({ step }) => step)).toContain(10);
    expect(game.starts('collect')).toHaveLength(1);
  }),
);

test(
  'home stays shut while there is litter',
  withLives((game) => {
    const home = game.sprite('Home');
    game.playUntil(goingFor('Home'), () => distance(boyIn(game.view), home) < 15);
    game.play(idle, SECOND / 2);
    expect(game.visible('Litter').length).toBeGreaterThan(0);
    expect([home.costume.name, messageIn(game), game.value('level')]).toEqual(['closed', '', 1]);
  }),
);

test(
  'three levels of ever faster rats can be won without a boost, and all the litter is kept',
  withLives((game) => {
    const bot = cleaner();
    for (const [level, pace] of [
      [1, 1.5],
      [2, 2],
      [3, 2.5],
    ]) {
      game.playUntil(idle, () => game.value('level') === level && game.visible('Litter').length === 6);
      expect(inventoryOf(game)).toEqual([3 * level - 3, 3 * level - 3]);
      expect(Math.max(...pacesOf(game, 'Rat'))).toBeCloseTo(pace);

      const views = film(game, bot, () => messageIn(game) !== '');
      expect(messageIn(game)).toContain(level < 3 ? 'LEVEL UP' : 'YOU WIN');
      const isClear = (view: View) =>
        all(view, 'Garbage Boy', 'Rat', 'Big Ben').every((each) => alleyOf(view).fits(each, { x: 7, y: 7 }));
      expect(views.every(isClear)).toBe(true);
      const tracks = new Set(views.flatMap((view) => all(view, 'Rat').map(({ x }) => Math.round(x))));
      if (level === 1) expect(tracks.size).toBe(4);
      else expect(tracks.size).toBeGreaterThan(100);
    }
    game.play(idle, 2 * SECOND);
    expect(inventoryOf(game)).toEqual([9, 9]);
    expect(game.finishes('win')).toHaveLength(1);
  }),
);

test(
  'touching a rat ends the game, and PLAY AGAIN starts afresh',
  withLives((game) => {
    const fresh = boyIn(game.view);
    game.playUntil(cleaner(), () => game.value('level') === 2);
    game.playUntil(idle, () => messageIn(game) === '');
    game.playUntil(goingFor('Rat', false), () => messageIn(game) !== '');
    expect(messageIn(game)).toContain('A rat got you!');
    game.play(idle, 2);
    const last = game.view;
    game.hold('w', 3 * SECOND);
    expect({ ...game.view, frame: 0 }).toEqual({ ...last, frame: 0 });
    expect(game.finishes('lose')).toHaveLength(1);

    pressButton(game);
    expect(boyIn(game.view)).toEqual(fresh);
    expect([game.value('level'), game.value('health'), ...inventoryOf(game)]).toEqual([1, 100, 0, 0]);
    expect([messageIn(game), game.visible('Rat').length, game.visible('Litter').length]).toEqual(['', 4, 6]);
  }),
);

test(
  'ignoring the litter wears health down until Garbage Boy is too sad',
  withLives((game) => {
    const bars = new Set();
    game.playUntil(idle, () => (bars.add(game.sprite('Health').costume.name), messageIn(game) !== ''));
    expect(messageIn(game)).toMatch(/too sad/i);
    expect(game.value('health')).toBe(0);
    expect(bars.size).toBe(11);
  }),
);

test(
  'a bottle is spent to freeze the rats for three seconds',
  withLives((game) => {
    game.playUntil(cleaner(), () => game.value('level') === 2);
    game.play(idle, 8);
    spend(game, 'Bottle');
    const frozen = all(game.view, 'Rat');
    game.play(idle, 2.8 * SECOND);
    expect(all(game.view, 'Rat')).toEqual(frozen);
    expect(inventoryOf(game)).toEqual([2, 3]);
    game.play(idle, 0.3 * SECOND);
    expect(Math.max(...pacesOf(game, 'Rat'))).toBeCloseTo(2);
  }),
);

test(
  'a chocolate bar is spent to make Garbage Boy faster for five seconds',
  withLives((game) => {
    game.playUntil(cleaner(), () => game.value('level') === 2);
    game.play(idle, 8);
    expect(pacesOf(game, 'Garbage Boy', ['w'])).toEqual([4]);
    spend(game, 'Chocolate');
    expect(pacesOf(game, 'Garbage Boy', ['w'])).toEqual([6]);
    expect(inventoryOf(game)).toEqual([3, 2]);
    game.play(idle, 4.7 * SECOND);
    expect(pacesOf(game, 'Garbage Boy', ['s'])).toEqual([6]);
    game.play(idle, 0.3 * SECOND);
    expect(pacesOf(game, 'Garbage Boy', ['s'])).toEqual([4]);
  }),
);

test(
  'Big Ben turns up far away, closes in, gives up, and comes back',
  withLives((game) => {
    const benIn = (view: View) => all(view, 'Big Ben')[0]!;
    const gap = (view: View) => distance(boyIn(view), benIn(view));
    let closer = 0;
    for (let visit = 1; visit <= 2; visit++) {
      game.playUntil(idle, () => game.visible('Big Ben').length === 1);
      const views = film(game, idle, () => game.visible('Big Ben').length === 0);
      expect(gap(views[0]!)).toBeGreaterThan(165);
      expect(views.length).toBeLessThan(6 * SECOND);
      // He goes straight up or down only to get round a wall.
      const strides = views.slice(1).map((view, index) => ({ view, before: views[index]! }));
      const across = strides.filter(({ view, before }) => Math.abs(benIn(view).x - benIn(before).x) > 0.01);
      closer += across.length;
      expect(across.every(({ view, before }) => gap(view) < gap(before))).toBe(true);
      expect(game.starts('growl')).toHaveLength(visit);
    }
    expect(closer).toBeGreaterThan(2 * SECOND);
  }),
);

test(
  'a bottle freezes Big Ben too, and touching him ends the game',
  withLives((game) => {
    game.playUntil(cleaner(), () => game.value('litter left') === 0);
    game.playUntil(
      walker(() => [{ x: -200, y: -80 }]),
      () => game.visible('Big Ben').length === 1,
    );
    spend(game, 'Bottle');
    expect(pacesOf(game, 'Big Ben')).toEqual([0]);
    game.playUntil(goingFor('Big Ben', false), () => messageIn(game) !== '');
    expect(messageIn(game)).toContain('A rat got you!');
    expect(overlaps(game.sprite('Garbage Boy'), game.sprite('Big Ben'))).toBe(true);
  }),
);

test(
  'the green flag in mid-game goes back to the title, and that game can be won too',
  withLives((game) => {
    game.playUntil(player(), () => game.value('level') === 2);
    game.play(() => ({ mouse: { x: 0, y: 0 } }), SECOND);
    game.greenFlag();
    game.play(idle, 1);
    expect(game.view.seen).toEqual([{ name: 'Button', x: 0, y: -138, costume: 'start' }]);
    expect(game.shownVariables).toEqual([]);
    game.playUntil(player(), () => messageIn(game).includes('YOU WIN'));
  }),
);
