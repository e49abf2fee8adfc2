import { expect, test } from 'vitest';
import { projectOf } from '../support/projects.ts';
import { after, started } from '../support/started.ts';

const counts = (name: string) => `when this sprite clicked\nadd [${name}] to [clicks v]`;

test('a key starts its own hats and then those for any key, but not while they run', async () => {
  const game = await started(`when [any v] key pressed\nadd [any] to [log v]

when [a v] key pressed\nadd [a] to [log v]\nwait (1) seconds`);
  for (const key of ['A', 'a', 'shift']) {
    game.runtime.input({ key, down: true });
    game.step();
  }
  expect(game.list('log')).toEqual(['a', 'any', 'any']);
});

test.each([
  ['(a v)', 'a', true],
  ['[apple]', 'a', true],
  ['((65) + (0))', 'a', true],
  ['[65]', 'a', false],
  ['((37) + (0))', 'left arrow', true],
  ['(any v)', 'enter', true],
  ['(any v)', 'tab', false],
])('key %s pressed, with %s held, is %s', async (asked, key, expected) => {
  const game = await started(`when flag clicked\nset [result v] to <key ${asked} pressed?>`);
  game.runtime.input({ key, down: true });
  expect(game.step().variable('result')).toBe(expected);
});

test('a click goes to the frontmost sprite that can be seen there, or else to the stage', async () => {
  const game = await started({
    Stage: 'when stage clicked\nadd [stage] to [clicks v]',
    Back: counts('back'),
    Front: counts('front'),
    Ghost: `${counts('ghost')}\n\nwhen flag clicked\nset [ghost v] effect to (100)`,
  });
  for (const x of [0, 100]) {
    game.step().runtime.input({ mouse: [x, 0], down: true });
    game.runtime.input({ mouse: [x, 0], down: false });
  }
  expect(game.step().list('clicks')).toEqual(['front', 'stage']);
});

test('a draggable sprite is clicked on release, unless it was dragged', async () => {
  const { runtime, step, list, sprite } = await started({ Sprite1: { draggable: true, scripts: counts('up') } });
  runtime.input({ mouse: [5, 0], down: true });
  expect(step().list('clicks')).toEqual([]);
  runtime.input({ mouse: [5, 0], down: false });
  step();
  runtime.input({ mouse: [5, 0], down: true });
  runtime.input({ mouse: [105, 50] });
  runtime.input({ mouse: [105, 50], down: false });
  step();
  expect([list('clicks'), sprite().x, sprite().y]).toEqual([['up'], 100, 50]);
});

test('questions queue, in a bubble if the sprite shows', async () => {
  const asks = (text: string) => `when flag clicked\nask [${text}] and wait\nadd (answer) to [answers v]`;
  const game = (await started({ Hidden: { visible: false, scripts: asks('two?') }, Sprite1: asks('one?') })).step();
  expect([game.runtime.questions.current?.text, game.sprite().bubble?.text]).toEqual(['one?', 'one?']);
  game.runtime.input({ answer: 'a' });
  expect(game.step().runtime.questions.current).toMatchObject({ text: 'two?', inBubble: false });
  game.runtime.input({ answer: 'b' });
  expect(game.step().list('answers')).toEqual(['a', 'b']);
  expect(game.sprite().bubble).toBeUndefined();
});

test.each([
  [{ style: 'text-field' }, 12, '12'],
  [{ style: 'checkbox' }, true, 1],
  [{ style: 'dropdown', options: ['Red', 'Blue'] }, 'blue', 'Blue'],
  [{ style: 'dropdown', options: ['Red', 'Blue'] }, 'green', 0],
  [{ style: 'steps', steps: ['Slow', 'Fast'] }, 'Fast', 2],
  [{ style: 'steps', steps: ['Slow', 'Fast'] }, 9, 2],
  [{ style: 'slider', min: 1, max: 5 }, 2.6, 3],
])('the control %o given %s holds %s', async (control, value, expected) => {
  const game = await started(projectOf('', { variables: { it: 0 }, monitors: [{ variable: 'it', ...control }] }));
  game.runtime.input({ control: 'it', value });
  expect(game.variable('it')).toBe(expected);
});

test('a hidden control cannot be set, and says so', async () => {
  const monitors = [{ variable: 'it', style: 'text-field', visible: false }];
  const game = await started(projectOf('', { variables: { it: 0 }, monitors }));
  game.runtime.input({ control: 'it', value: 'x' });
  expect([game.variable('it'), game.runtime.warnings.map(({ key }) => key)]).toEqual([0, ['runtime.no-control']]);
});

test('show variable gives a variable a monitor if it has none', async () => {
  const { monitors } = (await after('set [score v] to (3)\nshow variable [score v]')).runtime;
  expect(monitors.all.map((monitor) => [monitor.visible, monitors.valueOf(monitor)])).toEqual([[true, '3']]);
});
