import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { readProject, writeSb3 } from '../../src/project/index.ts';
import { oldProject } from '../project/making.ts';
import { useCommandLine } from '../support/command-line.ts';
import { readFolder } from '../support/folders.ts';
import { projectOf } from '../support/projects.ts';

const { call, json, read, write, folder } = useCommandLine();

const saved = (name, ...source) => write(name, writeSb3(projectOf(...source)));
const counter = () => saved('counter.sb3', 'when flag clicked\nforever\nchange [turns v] by (1)\nmove (1) steps\nend');

describe('assignments and sample', () => {
  test('every folder of samples/ is listed', () => {
    const listed = json('assignments');
    expect(listed.map(({ id }) => id)).toEqual(readdirSync('samples').toSorted());
    expect(listed[0]).toEqual({ id: 'fruit-bowl', title: 'Fruit Bowl', points: expect.any(Number) });
    expect(call('assignments').stdout).toMatch(/^fruit-bowl +Fruit Bowl +\d+ points$/m);
  });

  test.each([
    ['solution', []],
    ['starter', ['--starter']],
  ])('the %s is the project in samples/, marked with its assignment', (version, flags) => {
    expect(call('sample', 'fruit-bowl', 'new/sample.sb3', ...flags).status).toBe(0);
    const wanted = writeSb3({ ...readFolder(`samples/fruit-bowl/${version}`), assignment: 'fruit-bowl' });
    expect(Buffer.compare(read('new/sample.sb3'), wanted)).toBe(0);
  });
});

describe('run', () => {
  test('prints the state that scripts rely on', () => {
    const scripts = `when flag clicked
set [score v] to ((1) + (2))
set [far v] to ((1) / (0))
add [bottle] to [bag v]
create clone of (myself v)
wait (0) seconds
say [Go!]
forever
end`;
    expect(json('run', saved('state.sb3', { Bowl: { y: -140, scripts } }))).toEqual({
      frames: 300,
      ms: expect.any(Number),
      ended: 'frames',
      variables: { score: 3, far: 'Infinity' },
      lists: { bag: ['bottle'] },
      sprites: [
        { name: 'Bowl', x: 0, y: -140, direction: 90, size: 100, costume: 'costume1', visible: true, clones: 1 },
      ],
      said: [{ frame: 2, sprite: 'Bowl', text: 'Go!' }],
      warnings: [],
    });
  });

  test('ends at a frame, at a value, or when nothing is left to run', () => {
    expect(json('run', counter(), '--frames', '7')).toMatchObject({ ended: 'frames', variables: { turns: 7 } });
    expect(json('run', counter(), '--until', 'turns=400.0')).toMatchObject({ ended: 'until', frames: 400 });
    expect(call('run', saved('brief.sb3', 'when flag clicked\nsay [Hi]')).stdout).toMatch(
      /^Ran 1 frame in .* until no script was left to run\.\nSprite1: x 0, y 0, .*\nFrame 1, Sprite1: Hi\n$/,
    );
  });

  test('a seed decides the random numbers', () => {
    const dice = saved('dice.sb3', 'when flag clicked\nset [roll v] to (pick random (1) to (1000000))');
    const [first, again, other] = ['5', '5', '6'].map((seed) => json('run', dice, '--seed', seed).variables.roll);
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  test('a recording presses keys, clicks, answers and works each control', () => {
    const game = saved(
      'inputs.sb3',
      `when [a v] key pressed\nadd [key] to [log v]

when this sprite clicked\nadd (mouse y) to [log v]\nask [How many?] and wait\nadd (answer) to [log v]`,
      {
        variables: { speed: 0, name: '', spin: 0, colour: 'Red', rate: 1 },
        monitors: [
          { variable: 'speed', style: 'slider' },
          { variable: 'name', style: 'text-field' },
          { variable: 'spin', style: 'checkbox' },
          { variable: 'colour', style: 'dropdown', options: ['Red', 'Blue'] },
          { variable: 'rate', style: 'steps', steps: ['Slow', 'Fast'] },
        ],
      },
    );
    const set = { speed: 3, name: 'Bo', spin: 1, colour: 'Blue', rate: 2 };
    const recording = [
      { frame: 10, key: 'a', down: true },
      { frame: 20, mouse: [0, 15], down: true },
      { frame: 30, answer: '5' },
      ...Object.entries(set).map(([control, value]) => ({ frame: 40, control, value })),
    ];
    const { lists, variables, warnings } = json('run', game, '--input', write('play.json', JSON.stringify(recording)));
    expect({ lists, variables, warnings }).toEqual({ lists: { log: ['key', 15, '5'] }, variables: set, warnings: [] });
  });

  test('a screenshot shows the stage at the end', () => {
    const ball = { costumes: [{ circle: 30, colour: 'red' }], scripts: 'when flag clicked\ngo to x: (100) y: (50)' };
    expect(call('run', saved('ball.sb3', { Ball: ball }), '--screenshot', 'end.png').status).toBe(0);
    const { width, height, data } = decode(read('end.png'));
    const at = (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
    expect([width, height, at(340, 130), at(240, 180)]).toEqual([480, 360, [255, 0, 0], [255, 255, 255]]);
  });

  test('warnings go to standard error, and into the JSON', () => {
    const { stdout, stderr } = call('run', saved('robot.sb3', 'when flag clicked\n{robot_beep}'), '--json');
    expect(JSON.parse(stdout).warnings).toEqual([expect.stringContaining('robot_beep')]);
    expect(stderr).toMatch(/^Warning: .*robot_beep.*\n$/);
  });
});

describe('convert', () => {
  test('goes to text and back, and a folder runs as its file does', () => {
    expect(call('convert', counter(), 'as-text').status).toBe(0);
    expect(new TextDecoder().decode(read('as-text/Sprite1.blocks'))).toContain('  change [turns v] by (1)\n');
    expect(call('convert', 'as-text', 'back.sb3').status).toBe(0);
    for (const path of ['as-text', 'back.sb3']) expect(json('run', path).variables).toEqual({ turns: 300 });
  });

  test('reads a Scratch 2 project', () => {
    expect(call('convert', write('old.sb2', oldProject()), 'renewed.sb3').status).toBe(0);
    expect(readProject(read('renewed.sb3')).project.sprites.map(({ name }) => name)).toEqual(['Crab']);
  });

  test('replaces a text project, but overwrites nothing in any other folder', () => {
    call('convert', counter(), 'twice');
    call('convert', saved('dog.sb3', { Dog: 'show' }), 'twice');
    expect(readdirSync(join(folder, 'twice')).filter((name) => name.endsWith('.blocks'))).toEqual(['Dog.blocks']);

    write('art/costume1.svg', 'mine');
    expect(call('convert', counter(), 'art')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('costume1.svg'),
    });
    expect(readdirSync(join(folder, 'art'))).toEqual(['costume1.svg']);
    expect(new TextDecoder().decode(read('art/costume1.svg'))).toBe('mine');
  });
});

describe('what cannot be used gets one line and exit status 2', () => {
  const broken = () => {
    write('typo/project.yaml', 'sprites:\n  Cat: {}');
    write('typo/Cat.blocks', 'when flag clicked\nmvoe (10) steps');
    return 'typo';
  };
  test.each([
    [/notes\.sb3: This is not a Scratch project/, () => ['run', write('notes.sb3', 'Dear teacher'), '--json']],
    [/cut\.sb3: The file is damaged/, () => ['convert', write('cut.sb3', read(counter()).subarray(0, 300)), 'no.sb3']],
    [/gone\.sb3: There is no such file/, () => ['open', 'gone.sb3', '--no-browser']],
    [/typo: Cat\.blocks, line 2: .*Did you mean "move/, () => ['run', broken()]],
    [/no\.pdf: A project cannot be written as \.pdf/, () => ['convert', counter(), 'no.pdf']],
    [/no assignment "fruit".*fruit-bowl/, () => ['sample', 'fruit', 'no.sb3']],
    [/no variable "score".*turns/, () => ['run', counter(), '--until', 'score=1']],
    [/--frames.*whole number/, () => ['run', counter(), '--frames', 'many']],
    [/keys\.json: Entry 1: "down"/, () => ['run', counter(), '--input', write('keys.json', '[{"frame":1,"key":"a"}]')]],
    [/unknown command 'rnu'.*run/, () => ['rnu']],
  ])('%s', (line, prepare) => {
    const { status, stdout, stderr } = call(...prepare());
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^blockstage: [^\n]+\n$/);
    expect(stderr).toMatch(line);
    expect(existsSync(join(folder, 'no.sb3'))).toBe(false);
  });
});
