import { expect, test } from 'vitest';
import { readProject, readSprite, writeSb3, writeSprite } from '../../src/project/index.ts';
import { projectOf } from '../support/projects.ts';
import { describeSaved, unpack } from '../support/saved-program.ts';
import { block, DOT, opened, programOf, sb3Of, top } from './making.ts';

const note = { x: 300, y: 20, width: 180, height: 90, minimized: false };

const foreign = programOf(
  {
    x: 1.5,
    favourite: { colour: 'teal' },
    variables: { hp: ['hp', '007'] },
    blocks: {
      hat: top('robot_whenBumped', { next: 'beep', x: 40, y: -12 }),
      beep: block('robot_beep', {
        parent: 'hat',
        comment: 'why',
        fields: { TUNE: ['happy', null] },
        inputs: { TIMES: [3, [12, 'hp', 'hp'], [4, '2']] },
        mutation: { tagName: 'mutation', children: [], volume: '11' },
      }),
      loose: [12, 'hp', 'hp', 500, 600],
    },
    comments: { why: { ...note, blockId: 'beep', text: 'Because' }, alone: { ...note, blockId: null, text: 'To do' } },
  },
  {
    stage: { variables: { best: ['☁ best', 9, true] }, broadcasts: { m: 'never sent' }, videoState: 'off' },
    monitors: [
      { id: 'hp', mode: 'slider', opcode: 'data_variable', params: { VARIABLE: 'hp' }, spriteName: 'Crab' },
    ].map((monitor) => ({ ...monitor, x: 5, y: 70, visible: true, sliderMin: -1, sliderMax: 1, isDiscrete: false })),
    extensions: ['robot'],
    extensionURLs: { robot: 'https://example.invalid/robot.js' },
    meta: { semver: '3.0.0', platform: { name: 'TurboWarp' } },
  },
);

test('opening and saving keeps blocks, comments, monitors and all that we do not understand', () => {
  const original = sb3Of(foreign);
  const saved = writeSb3(readProject(original).project);
  expect(describeSaved(saved)).toEqual(describeSaved(original));
  expect(unpack(saved).json.targets[1].blocks.beep.mutation).toEqual(foreign.targets[1].blocks.beep.mutation);
  expect(writeSb3(readProject(saved).project)).toEqual(saved);
});

test('the extensions that blocks use are declared', () => {
  expect(unpack(writeSb3(projectOf('pen down\nplay note (60) for (1) beats'))).json.extensions).toEqual([
    'pen',
    'music',
  ]);
});

test('a stack of 20,000 blocks is saved and read', () => {
  const project = projectOf('show\n'.repeat(20_000));
  expect(readProject(writeSb3(project)).project.sprites[0].scripts[0].blocks).toHaveLength(20_000);
});

test('what Scratch would refuse is saved so that it will not: long comments, twin sounds, numbers that JSON lacks', () => {
  const project = projectOf({ Crab: { sounds: [{ name: 'pop', beep: 0.1 }], scripts: `// ${'🦀'.repeat(5000)}` } });
  const [crab] = project.sprites;
  const variables = [{ id: 'v', name: 'far', value: Infinity }];
  const sprites = [{ ...crab, x: NaN, variables, sounds: [...crab.sounds, ...crab.sounds] }];
  const saved = unpack(writeSb3({ ...project, sprites })).json.targets[1];
  expect(Object.values(saved.comments).map(({ text }) => text)).toEqual(['🦀'.repeat(4000), '🦀'.repeat(1000)]);
  expect(saved.sounds.map(({ name }) => name)).toEqual(['pop', 'pop2']);
  expect([saved.x, saved.variables.v]).toEqual([0, ['far', 'Infinity']]);
});

test('settings too long for one comment are divided, and come back whole', () => {
  const options = Array.from({ length: 2000 }, (_, index) => `Option ${index}`);
  const monitors = [{ variable: 'pick', style: 'dropdown', options }];
  const saved = writeSb3(projectOf('', { variables: { pick: '' }, monitors }));
  const lengths = Object.values(unpack(saved).json.targets[0].comments).map(({ text }) => text.length);
  expect(Math.max(...lengths)).toBeLessThanOrEqual(8000);
  const { project } = readProject(saved);
  expect([project.monitors[0].control.options, project.stage.comments]).toEqual([options, []]);
});

test.each([
  ['{"version":2,"student":"Ada"}', /newer Blockstage/],
  ['{"version":1,"stud', /could not be read/],
])('the settings %s are kept as they are, with a warning', (settings, warning) => {
  const text = `Blockstage settings. Please keep this comment.\n${settings}`;
  const { project, warnings } = opened(sb3Of(programOf({}, { stage: { comments: { c: { text } } } })));
  expect([project.student, warnings]).toEqual([undefined, [expect.stringMatching(warning)]]);
  expect(unpack(writeSb3(project)).json.targets[0].comments.c.text).toBe(text);
});

test('a sprite goes into a file of its own, and comes back', () => {
  const { sprite } = opened(sb3Of(foreign));
  const back = readSprite(writeSprite(sprite));
  expect(back).toEqual({ sprite, warnings: [] });
  expect(back.sprite.costumes[0].asset.bytes).toEqual(DOT);
  expect(() => readSprite(sb3Of(foreign))).toThrow(/whole project/);
});
