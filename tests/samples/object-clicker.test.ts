import { expect, test } from 'vitest';
import { clicker } from './bots/clicker.ts';
import { idle } from './bots/view.ts';
import { gapsBetween, Playing, SECOND } from './playing.ts';

const POINTS = { cube: 1, sphere: 2, capsule: 3 };
const SETTINGS = ['duration', 'speed', 'colour', 'tilt'];

const open = () => Playing.start('object-clicker/solution');
const screenOf = (game: Playing) => game.runtime.stage.costume.name;

function choose(game: Playing, settings) {
  for (const [control, value] of Object.entries(settings)) game.runtime.input({ control, value });
  expect(game.eventsOf('warning')).toEqual([]);
}

function begin(game: Playing, settings = {}) {
  choose(game, settings);
  game.playUntil(clicker('Start'), () => screenOf(game) === 'showroom');
}

/** Plays to the end screen. Gives the round's length in frames, and each object as it first showed. */
function finish(game: Playing, bot = clicker('Object')) {
  const began = game.frame;
  const objects = new Map();
  game.playUntil(bot, () => {
    for (const object of game.visible('Object').filter((each) => !objects.has(each))) {
      const [colour, kind] = object.costume.name.split(' ');
      objects.set(object, { frame: game.frame, x: object.x, y: object.y, direction: object.direction, colour, kind });
    }
    return screenOf(game) !== 'showroom';
  });
  return { frames: game.frame - began, objects: [...objects.values()] };
}

async function round(settings, bot?) {
  const game = await open();
  begin(game, settings);
  return { game, ...finish(game, bot) };
}

const kindsOf = (objects, detail) => new Set(objects.map((object) => object[detail]));

test('the start screen offers the settings and waits, and its button puts it away', async () => {
  const game = await open();
  game.play(idle, 5 * SECOND);
  expect(screenOf(game)).toBe('start screen');
  expect(game.shownVariables).toEqual(SETTINGS);
  expect(game.eventsOf('clone-made')).toEqual([]);
  begin(game);
  expect(game.visible('Start')).toEqual([]);
  expect(game.shownVariables).toEqual(['colour', 'tilt', 'score', 'time left', 'goal', 'progress']);
});

test.each([
  ['5', 5],
  ['12', 12],
  ['2.5', 2.5],
  ['0', 1],
  ['-3', 1],
  ['', 1],
  ['ten', 1],
])('typing "%s" gives a round of %d s', async (duration, seconds) => {
  const { frames } = await round({ duration });
  expect(Math.abs(frames - seconds * SECOND)).toBeLessThanOrEqual(1);
});

test('the time left goes down by 1 each second, and the last three seconds tick', async () => {
  const game = await open();
  begin(game, { duration: '6' });
  const shown = [];
  game.play(idle, SECOND / 2);
  for (let second = 0; second <= 6; second++) {
    shown.push(game.value('time left'));
    game.play(idle, SECOND);
  }
  expect(shown).toEqual([6, 5, 4, 3, 2, 1, 0]);
  expect(game.starts('tick')).toHaveLength(3);
});

test.each([
  ['Super Slow', 2],
  ['Slow', 1.5],
  ['Normal', 1],
  ['Fast', 0.7],
  ['Super Fast', 0.45],
])('on %s an object comes every %d s, each scores once by its kind, and clicking them all wins', async (speed, gap) => {
  const { game, objects } = await round({ speed });
  expect(objects).toHaveLength(Math.ceil(20 / gap));
  for (const frames of gapsBetween(objects)) expect(Math.abs(frames - gap * SECOND)).toBeLessThanOrEqual(1);
  expect(kindsOf(objects, 'kind')).toEqual(new Set(Object.keys(POINTS)));
  const scored = game.changesOf('score').filter(({ step }) => step !== 0);
  expect(scored.map(({ step }) => step)).toEqual(objects.map(({ kind }) => POINTS[kind]));
  expect(game.value('goal')).toBeLessThanOrEqual(objects.length);
  expect(screenOf(game)).toBe('goal reached');
  expect(game.shownVariables).toEqual(['final score', 'goal message']);
  expect(game.value('final score')).toBe(scored.reduce((sum, { step }) => sum + step, 0));
});

test('objects come all over the free part of the stage, and never under the controls', async () => {
  const { objects } = await round({ speed: 'Super Fast', duration: '60' });
  const quarters = objects.map(({ x, y }) => `${x > 45} ${y > 15}`);
  expect(new Set(quarters).size).toBe(4);
  expect(objects.every(({ y }) => y > -80 && y < 110)).toBe(true);
});

test.each([true, false])('with the checkbox %s, that alone decides whether objects are turned', async (tilt) => {
  const { objects } = await round({ tilt });
  if (tilt) expect(kindsOf(objects, 'direction').size).toBeGreaterThan(15);
  else expect(kindsOf(objects, 'direction')).toEqual(new Set([90]));
});

test.each(['Red', 'Orange', 'Yellow', 'Green', 'Blue', 'Pink'])('choosing %s colours every kind', async (colour) => {
  const { objects } = await round({ colour });
  expect(kindsOf(objects, 'colour')).toEqual(new Set([colour]));
  expect(kindsOf(objects, 'kind').size).toBe(3);
});

test('a setting changed in mid-round leaves the objects on the stage as they are', async () => {
  const game = await open();
  begin(game, { colour: 'Red', tilt: true });
  game.play(idle, 5);
  choose(game, { colour: 'Blue', tilt: false });
  const [first, ...later] = finish(game, idle).objects;
  expect(first.colour).toBe('Red');
  expect(first.direction).not.toBe(90);
  expect(later.every(({ colour, direction }) => colour === 'Blue' && direction === 90)).toBe(true);
});

test('a round with no clicks misses the goal, and after it nothing comes and nothing scores', async () => {
  const { game, objects } = await round({ speed: 'Super Fast', duration: '3' }, idle);
  expect(screenOf(game)).toBe('goal missed');
  const made = game.eventsOf('clone-made').length;
  game.play(({ frame }) => ({ mouse: objects.at(-1), down: frame % 2 === 0 }), 3 * SECOND);
  expect(game.eventsOf('clone-made')).toHaveLength(made);
  expect(game.visible('Object')).toEqual([]);
  expect(game.value('score')).toBe(0);
  expect(game.finishes('time up')).toHaveLength(1);
});

test('Play Again resets the score and keeps the settings, and the green flag resets those too', async () => {
  const game = await open();
  const fresh = game.view.seen;
  begin(game, { duration: '4', colour: 'Pink' });
  finish(game);
  expect(game.value('score')).toBeGreaterThan(0);
  game.playUntil(clicker('Play Again'), () => screenOf(game) === 'start screen');
  game.play(idle, 2);
  expect(game.value('score')).toBe(0);
  expect(game.view.seen).toEqual(fresh);
  expect(game.shownVariables).toEqual(SETTINGS);

  begin(game);
  expect(finish(game).objects.map(({ colour }) => colour)).toEqual(['Pink', 'Pink', 'Pink', 'Pink']);
  game.playUntil(clicker('Play Again'), () => screenOf(game) === 'start screen');
  begin(game);
  game.play(() => ({ keys: ['1'], mouse: { x: 0, y: 0 } }), 10);
  game.greenFlag();
  expect(game.view.seen).toEqual(fresh);
  expect(game.view.variables).toMatchObject({ duration: '20', colour: 'Orange' });
});

test.each(['Super Slow', 'Fast'])(
  'on %s, 1 sets the robot landing as each object comes, and 0 stops it',
  async (speed) => {
    const game = await open();
    const robot = game.sprite('Robot');
    const ground = robot.y;
    begin(game, { speed });
    game.hold('1', 1);
    const heights = new Map();
    for (let frame = 0; frame < 6.3 * SECOND; frame++) {
      game.play(idle, 1);
      heights.set(game.frame, robot.y - ground);
    }
    const atSpawns = game.eventsOf('clone-made').flatMap(({ frame }) => heights.get(frame) ?? []);
    expect(atSpawns.length).toBeGreaterThan(2);
    expect(Math.max(...atSpawns)).toBeLessThan(8);
    expect(Math.max(...heights.values())).toBeGreaterThan(40);

    game.playUntil(idle, () => robot.y > ground + 20);
    game.hold('0', 1);
    game.play(idle, 2 * SECOND + 7);
    expect([robot.y, robot.costume.name]).toEqual([ground, 'stand']);
  },
);
