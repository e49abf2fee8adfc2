import { expect, test } from 'vitest';
import { started } from '../support/started.ts';
import { DOT, oldProject, opened } from './making.ts';

const score = { variables: [{ name: 'score', value: 0 }] };

test('a sprite keeps its pose and its picture', () => {
  const pose = { scratchX: 5, scratchY: -6, scale: 0.5, direction: -90, rotationStyle: 'leftRight', visible: false };
  const { sprite, warnings } = opened(oldProject(pose));
  expect(sprite).toMatchObject({ x: 5, y: -6, size: 50, direction: -90, rotationStyle: 'left-right', visible: false });
  expect([sprite.costumes[0].asset.bytes, warnings]).toEqual([DOT, []]);
});

test('scripts become their Scratch 3 blocks', () => {
  const stack = [
    ['whenKeyPressed', 'space'],
    ['doIfElse', ['touching:', '_edge_'], [['turnRight:', 15]], [['changeVar:by:', 'score', ['xpos']]]],
    ['comeToFront'],
    ['broadcast:', 'go'],
  ];
  expect(opened(oldProject({ scripts: [[0, 0, stack]] }, score)).scripts.replaceAll('(=', '('))
    .toBe(`when [space v] key pressed
if <touching (edge v)?> then
  turn right (15) degrees
else
  change [score v] by (x position)
end
go to [front v] layer
broadcast (go v)`);
});

test('custom blocks, lists and messages run', async () => {
  const scripts = [
    [['whenGreenFlag'], ['doBroadcastAndWait', 'Go'], ['setVar:to:', 'score', ['lineCountOfList:', 'bag']]],
    [
      ['whenIReceive', 'go'],
      ['call', 'pack %n', 3],
    ],
    [
      ['procDef', 'pack %n', ['count'], [1], true],
      ['doRepeat', ['getParam', 'count', 'r'], [['append:toList:', 'coin', 'bag']]],
    ],
  ].map((stack) => [0, 0, stack]);
  const { project } = opened(oldProject({ scripts }, { ...score, lists: [{ listName: 'bag', contents: ['key'] }] }));
  expect((await started(project)).step(3).variable('score')).toBe(4);
});

test('a watcher becomes a monitor', () => {
  const watcher = { target: 'Stage', cmd: 'getVar:', param: 'score', mode: 3, sliderMax: 9, x: 7, y: 8, visible: true };
  const { project } = opened(oldProject({}, { ...score, children: [watcher] }));
  expect(project.monitors).toMatchObject([
    { id: project.stage.variables[0].id, mode: 'slider', sliderMax: 9, position: { x: 7, y: 8 }, visible: true },
  ]);
});

test('a block that no longer exists is kept, with a warning', () => {
  const { sprite, warnings } = opened(oldProject({ scripts: [[0, 0, [['show'], ['motor on'], ['hide']]]] }));
  expect(sprite.scripts[0].blocks).toHaveLength(3);
  expect(warnings).toEqual([expect.stringContaining('"motor on" no longer exists')]);
});
