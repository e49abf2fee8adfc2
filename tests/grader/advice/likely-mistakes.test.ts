import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { adviceFor } from '../../../src/grader/advice/index.ts';
import { render } from '../../../src/messages/index.ts';
import { blocksIn } from '../../../src/project/index.ts';
import { readFolder } from '../../support/folders.ts';
import { media } from '../../support/media.ts';
import { projectOf } from '../../support/projects.ts';

const drawing = (size, body) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}">${body}</svg>`;
const files = {
  'small.svg': drawing(22, '<rect width="22" height="22"/>'),
  'large.svg': drawing(40, '<rect width="40" height="40"/>'),
  'ring.svg': drawing(40, '<circle cx="20" cy="20" r="16" fill="none" stroke="red" stroke-width="4"/>'),
};

/** Scripts are written on one line here: `;` starts a new line, and `;;` a new script. */
function game(targets) {
  const lines = (text = '') => text.replaceAll(/; ?/g, '\n').replaceAll(/^flag$/gm, 'when flag clicked');
  const entries = Object.entries(typeof targets === 'string' ? { Ball: targets } : targets).map(([name, each]) => [
    name,
    typeof each === 'string' ? lines(each) : { ...each, scripts: lines(each.scripts) },
  ]);
  return projectOf(Object.fromEntries(entries), { variables: { score: 0 } }, files);
}

const kindsIn = (targets) => adviceFor(game(targets), media).map(({ message }) => message.key.replace('advice.', ''));

const falling = 'go to x: (0) y: (180); repeat until <(y position) < (-180)>; change y by (-5); end';
const dealt = `flag; forever; next costume; create clone of (myself v); end;; when I start as a clone; ${falling}`;
const aiming = 'flag; forever; go to (mouse-pointer v); end';
const Zombie = 'when this sprite clicked; say [Ouch] for (1) seconds';
const placing = 'repeat until <not <touching (Dog v)?>>; go to (random position v); end';

describe.each([
  [
    'speech-cut',
    'flag; say [Bye]; stop [all v]',
    'flag; say [Bye] for (2) seconds; stop [all v]',
    'flag; say [Bye]; wait (1) seconds; stop [all v]',
    'flag; say [Bye]; stop [this script v]',
    'flag; say []; stop [all v]',
  ],
  [
    'message-cut',
    'flag; broadcast (end v); stop [all v];; when I receive [end v]; show',
    'flag; broadcast (end v) and wait; stop [all v];; when I receive [end v]; show',
  ],
  [
    'out-of-reach',
    { Ball: { costumes: ['small.svg'], scripts: `flag; ${falling}` } },
    `flag; ${falling}`,
    { Ball: { costumes: ['small.svg'], scripts: `flag; set size to (200) %; ${falling}` } },
  ],
  [
    'out-of-reach',
    `flag; set size to (50) %; ${falling}`,
    `flag; set size to (pick random (50) to (150)) %; ${falling}`,
  ],
  [
    'out-of-reach',
    { Ball: { costumes: ['large.svg', 'small.svg'], scripts: dealt } },
    { Ball: { costumes: ['large.svg', 'small.svg'], scripts: dealt.replace('(-5);', '(-5); next costume;') } },
  ],
  [
    'tested-once',
    'flag; if <key (space v) pressed?> then; show; end',
    'flag; forever; if <key (space v) pressed?> then; show; end; end',
    'flag; wait (5) seconds; if <key (space v) pressed?> then; show; end',
    'flag; go to (random position v); if <touching (edge v)?> then; show; end',
  ],
  [
    'tested-once',
    'flag; set [score v] to (0); if <(score) = (5)> then; show; end;; when this sprite clicked; change [score v] by (1)',
    'flag; if <(score) > (best)> then; set [best v] to (score); end; set [score v] to (0);; when this sprite clicked; change [score v] by (1)',
  ],
  ['empty-test', 'flag; forever; if <> then; show; end; end', 'flag; forever; if <> then; end; end'],
  ['typed-name', 'flag; wait until <[Score] = [10]>', 'flag; wait until <(score) = [10]>'],
  [
    'hidden-touch',
    { Dog: '', Ball: `flag; hide; ${placing}; show` },
    { Dog: '', Ball: `flag; hide; show; ${placing}` },
  ],
  [
    'hidden-touch',
    { Dog: '', Ball: `flag; hide; create clone of (myself v);; when I start as a clone; ${placing}; show` },
    { Dog: '', Ball: `flag; create clone of (myself v);; when I start as a clone; ${placing}; show` },
  ],
  [
    'takes-clicks',
    { Zombie, Sight: aiming },
    { Zombie, Sight: { costumes: ['ring.svg'], scripts: aiming } },
    { Sight: aiming, Zombie },
    { Zombie: '', Sight: aiming },
  ],
  [
    'clones-multiply',
    'when [space v] key pressed; create clone of (myself v);; when I start as a clone; show',
    { Gun: 'when [space v] key pressed; create clone of (Ball v)', Ball: 'when I start as a clone; show' },
  ],
  [
    'variable-not-reset',
    'when this sprite clicked; change [score v] by (1)',
    { Stage: 'flag; set [score v] to (0)', Ball: 'when this sprite clicked; change [score v] by (1)' },
    {
      Ball: {
        variables: { age: 0 },
        scripts: 'flag; create clone of (myself v);; when I start as a clone; change [age v] by (1)',
      },
    },
  ],
  [
    'position-not-reset',
    'when [a v] key pressed; change x by (-9);; when [d v] key pressed; change x by (9)',
    'flag; set x to (0);; when [d v] key pressed; change x by (9)',
    'when [w v] key pressed; change y by (9); wait (1) seconds; change y by (-9)',
  ],
  [
    'size-not-reset',
    'when this sprite clicked; change size by (10)',
    'flag; repeat (5); change size by (2); end; repeat (5); change size by (-2); end',
  ],
  ['never-shown', 'when this sprite clicked; hide', 'flag; show;; when this sprite clicked; hide', 'flag; hide'],
  [
    'nobody-receives',
    'flag; broadcast (go v)',
    { Ball: 'flag; broadcast (go v)', Stage: 'when I receive [GO v]; next backdrop' },
  ],
  [
    'nobody-sends',
    'when I receive [go v]; show',
    'when I receive [go v]; show;; flag; broadcast (join [g] [o])',
    'when I receive [go v]',
  ],
  [
    'never-cloned',
    'when I start as a clone; show',
    { Ball: 'when I start as a clone; show', Stage: 'flag; create clone of (Ball v)' },
  ],
  ['never-called', 'define hop (height); show', 'define hop (height); show;; flag; hop (3)'],
  ['no-hat', 'forever; broadcast (go v); end;; when I receive [go v]; show', 'move (10) steps'],
])('%s', (kind, mistaken, ...sound) => {
  test('is pointed out', () => expect(kindsIn(mistaken)).toEqual([kind]));
  test.each(sound)('is not seen in %j', (targets) => expect(kindsIn(targets)).toEqual([]));
});

test('a sound that is cut off is pointed out with its blocks, and so is one that has been deleted', () => {
  const changes = { 'Stage.blocks': [['play sound (lose v) until done', 'start sound (lose v)']] };
  const project = readFolder('samples/fruit-bowl/solution', changes);
  const advice = adviceFor(project, media).find(({ message }) => message.key === 'advice.sound-cut');
  const blocks = project.stage.scripts.flatMap((script) => blocksIn(script.blocks));
  expect(advice.blocks.map(({ blockId }) => blocks.find(({ id }) => id === blockId).opcode)).toEqual([
    'sound_play',
    'control_stop',
  ]);

  const sprites = project.sprites.map((sprite) => ({
    ...sprite,
    sounds: sprite.sounds.filter(({ name }) => name !== 'miss'),
  }));
  expect(adviceFor({ ...project, sprites }, media).map(({ message }) => render(message))).toContain(
    'A block in Fruit uses the sound "miss", which is not there. Pick another from its menu.',
  );
});

test('the fence’s advice says where the sprite stops, and in which costume', () => {
  const [advice] = adviceFor(game({ Ball: { costumes: ['large.svg', 'small.svg'], scripts: dealt } }), media);
  expect(render(advice.message)).toMatch(/^Ball can never get .* in the costume "small"\. .* stops at y: -180\./);
});

test('one sentence stands for all the blocks that it is true of', () => {
  const advice = adviceFor(game('show; hide;; hide; show'), media);
  expect(advice.map(({ blocks }) => blocks.length)).toEqual([2]);
});

const samples = readdirSync('samples')
  .flatMap((id) => ['starter', 'plain', 'solution'].map((version) => `samples/${id}/${version}`))
  .filter((folder) => existsSync(folder));

test.each(samples)('%s needs no advice', (folder) => {
  expect(adviceFor(readFolder(folder), media).map(({ message }) => render(message))).toEqual([]);
});
