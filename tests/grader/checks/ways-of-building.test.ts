import { expect, test } from 'vitest';
import { render } from '../../../src/messages/index.ts';
import { graded, labelledGames, rubricOf } from '../../support/labelled-games.ts';
import { projectOf } from '../../support/projects.ts';

/** The verdicts of some items of an assignment. The other items are not tried. */
async function verdictsOn(project, assignment: string, ...ids: string[]) {
  const rubric = rubricOf(assignment);
  const items = rubric.items.filter(({ id }) => ids.includes(id));
  const { verdicts } = await graded(project, { ...rubric, items });
  return Object.fromEntries(verdicts.map(({ id, verdict, message }) => [id, `${verdict}: ${render(message)}`]));
}

const passes = expect.stringMatching(/^pass/);
const fails = expect.stringMatching(/^fail/);
const loop = (body: string, first?: string) =>
  `when flag clicked\n${first ? `${first}\n` : ''}forever\n${body}\nend\n\n`;
const onKey = (key: string, body: string) => `if <key (${key} v) pressed?> then\n${body}\nend`;
const WASD = [
  onKey('a', 'change x by (-5)'),
  onKey('d', 'change x by (5)'),
  onKey('w', 'change y by (5)'),
  onKey('s', 'change y by (-5)'),
].join('\n');
const SPAWNING = loop('create clone of (myself v)\nwait (2) seconds', 'hide');
const chasing = (body: string) =>
  `${SPAWNING}when I start as a clone\ngo to x: (220) y: (pick random (-150) to (150))\nshow\nforever\npoint towards (Hero v)\nmove (1) steps\n${body}\nend`;

test('a score that also rises by itself is still what counts the pick-ups', async () => {
  const project = projectOf(
    {
      Hero: loop(WASD) + loop('wait (1) seconds\nchange [score v] by (1)', 'set [score v] to (0)'),
      Gem: { x: 150, scripts: loop('if <touching (Hero v)?> then\nhide\nchange [score v] by (1)\nend', 'show') },
    },
    { variables: { score: 0 }, monitors: [{ variable: 'score' }] },
  );
  expect(await verdictsOn(project, 'item-collection', 'collect-item')).toEqual({ 'collect-item': passes });
});

test('health that is only the size of a bar makes a danger of what vanishes on touching', async () => {
  const project = projectOf(
    {
      Hero: loop(WASD),
      Zombie: chasing('if <touching (Hero v)?> then\nbroadcast (hit v)\ndelete this clone\nend'),
      Bar: {
        x: -200,
        y: 150,
        costumes: ['bar.svg'],
        scripts: `when flag clicked\nset size to (100) %\n\nwhen I receive [hit v]\nchange size by (-20)
        if <(size) < (50)> then\nsay [Game Over] for (2) seconds\nstop [all v]\nend`,
      },
    },
    {},
    {
      'bar.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="20"><rect width="60" height="20"/></svg>',
    },
  );
  expect(await verdictsOn(project, 'zombie-apocalypse', 'game-over', 'health')).toEqual({
    'game-over': passes,
    health: passes,
  });
});

test('a player who cannot move still shoots, as often as a tough one takes', async () => {
  const project = projectOf({
    Hero: loop('if <mouse down?> then\ncreate clone of (Shot v)\nwait until <not <mouse down?>>\nend'),
    Shot: `when flag clicked\nhide\n\nwhen I start as a clone\ngo to (Hero v)\npoint towards (mouse-pointer v)\nshow
      repeat until <touching (edge v)?>\nmove (20) steps\nend\ndelete this clone`,
    Zombie: {
      variables: { hits: 0 },
      scripts: chasing(`if <touching (Hero v)?> then\nstop [all v]\nend
        if <touching (Shot v)?> then\nchange [hits v] by (1)\nwait (0.5) seconds\nend
        if <(hits) = (2)> then\ndelete this clone\nend`),
    },
  });
  expect(await verdictsOn(project, 'zombie-apocalypse', 'click-kills')).toEqual({ 'click-kills': passes });
});

test('a player who starts in a corridor is not taken for one who only goes sideways', async () => {
  const walking = [onKey('a', 'change x by (-5)'), onKey('d', 'change x by (5)')].join('\n');
  const project = projectOf({
    Hero: loop(
      `${walking}\nif <(x position) > (30)> then\n${onKey('w', 'change y by (5)')}\nend`,
      'go to x: (0) y: (0)',
    ),
    Litter: { x: 150, y: 120, scripts: loop('if <touching (Hero v)?> then\nhide\nend', 'show') },
  });
  expect((await verdictsOn(project, 'garbage-boy', 'pick-up'))['pick-up']).toContain('pass: I made Hero touch Litter');
});

const CLICKER = {
  Stage: `when flag clicked\nset [time v] to (20)\nrepeat (20)\nwait (1) seconds\nchange [time v] by (-1)\nend\nbroadcast (over v)`,
  Target: `when this sprite clicked\nif <(time) > (0)> then\nchange [score v] by (1)\nchange [color v] effect by (40)
    go to (random position v)\nend`,
  Sign: { y: 150, scripts: 'when flag clicked\nhide\n\nwhen I receive [over v]\nshow\nsay [The end]' },
};

test('a round in which nothing comes by itself still ends by its clock', async () => {
  expect(await verdictsOn(projectOf(CLICKER), 'object-clicker', 'end-stops-play')).toEqual({
    'end-stops-play': passes,
  });
});

test('clicking the things of a game is playing it, and is no setting', async () => {
  const Target = `${CLICKER.Target}\n\n${loop('show\nwait (1) seconds\nhide\nwait (0.2) seconds')}`;
  expect(await verdictsOn(projectOf({ ...CLICKER, Target }), 'object-clicker', 'colour-dropdown')).toEqual({
    'colour-dropdown': expect.stringContaining('fail: I tried every setting, and none changed'),
  });
});

test('what has no blocks behind it fails, though other blocks only run for a later item', async () => {
  const project = projectOf({
    Hero: loop(WASD),
    Litter: { x: 150, scripts: loop('if <touching (Hero v)?> then\nhide\nend', 'show') },
    Rat: {
      x: -150,
      scripts: loop(
        'move (3) steps\nif on edge, bounce\nif <touching (Hero v)?> then\nstop [all v]\nend',
        'point in direction (0)',
      ),
    },
    Bottle: { x: 200, y: -150, scripts: 'when this sprite clicked\nchange [bottles v] by (-1)' },
  });
  const ids = ['reach-home', 'next-level', 'rats-speed-up', 'bottle-pauses-rats'];
  expect(await verdictsOn(project, 'garbage-boy', ...ids)).toEqual(Object.fromEntries(ids.map((id) => [id, fails])));
});

test.each([
  ['a score that is worked out from counts', 'set-5/fruit-bowl/gravity-clock', 'miss lose'],
  ['a whole game in one sprite', 'set-5/garbage-boy/one-sprite', 'rat-kills inventory inventory-carries-over'],
  ['a fault beside another that is not in its way', 'set-6/fruit-bowl/frutas-caindo', 'hidden-original miss'],
  ['polling without redraw, and a catch that sounds like a miss', 'set-6/fruit-bowl/harvest-engine', 'catch miss'],
  ['sprites that each keep their own time', 'set-6/object-clicker/clicky-game', 'spawn-speed'],
  ['a menu that stays', 'set-6/object-clicker/vormenjacht', 'start-button'],
  ['harm by distance', 'set-6/zombie-apocalypse/dead-reckoning', 'health'],
  ['chasers that all come from one side', 'set-6/zombie-apocalypse/brainz', 'zombie-faces'],
  ['a crosshair that is one clone among others', 'set-6/zombie-apocalypse/invasion-des-morts', 'crosshair'],
])('%s is judged as it is labelled', async (_, path, ids) => {
  const [set, assignment, name] = path.split('/');
  const game = labelledGames(`tests/grader/unseen/${set}/${assignment}`).find((each) => each.name === name)!;
  const labels = ids.split(' ').map((id) => [id, game.fail.includes(id) ? fails : passes]);
  expect(await verdictsOn(game.read(), assignment, ...ids.split(' '))).toEqual(Object.fromEntries(labels));
});
