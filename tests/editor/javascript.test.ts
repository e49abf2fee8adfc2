import { Script } from 'node:vm';
import { expect, onTestFinished, test } from 'vitest';
import { blockTable } from '../../blocks/index.ts';
import { command, number, stack } from '../../src/compiler/index.ts';
import { javascriptOf } from '../../src/editor/code-view/javascript.ts';
import { projectOf } from '../support/projects.ts';

const codeOf = (project) =>
  javascriptOf(project, project.sprites[0])
    .map(({ code }) => code)
    .join('\n');
const lastLine = (blocks) =>
  codeOf(projectOf(blocks, { variables: { n: 0 }, lists: { bag: [] } }))
    .split('\n')
    .at(-1);

test('a script reads like its blocks', () => {
  const scripts = `when [space v] key pressed
    repeat (3)
      if <touching (edge v)?> then
        change [high score v] by (1) // A point
      else
        jump up (5)
      end
    end

    define jump up (how far) :: run without screen refresh
    repeat (how far)
      go to x: (0) y: (y position)
    end`;
  expect(codeOf(projectOf(scripts))).toBe(`// For all sprites
let highScore = 0;

whenKeyPressed("space", async () => {
  for (let i = 0; i < 3; i++) {
    if (touching("edge")) {
      // A point
      highScore += 1;
    } else {
      await jumpUp(5);
    }
    await nextFrame();
  }
});

async function jumpUp(howFar) {
  for (let i = 0; i < howFar; i++) {
    goToXY(0, yPosition());
  }
}`);
});

test.each([
  ['set [n v] to (((1) + (2)) * (3))', 'n = (1 + 2) * 3;'],
  ['set [n v] to ((1) + ((2) * (3)))', 'n = 1 + 2 * 3;'],
  ['set [n v] to ((1) - ((2) - (-3)))', 'n = 1 - (2 - -3);'],
  ['wait until <not <<(n) > (1)> or <mouse down?>>>', 'await waitUntil(() => !(n > 1 || mouseDown()));'],
  ['say (item (1) of [bag v])', 'say(bag[0]);'],
  ['replace item (n) of [bag v] with [007]', 'bag[n - 1] = "007";'],
  ['say ((item # of [a] in [bag v]) * (2))', 'say((bag.indexOf("a") + 1) * 2);'],
  ['say (length of (12))', 'say("12".length);'],
])('%s is %s', (blocks, code) => {
  expect(lastLine(blocks)).toBe(code);
});

test('names that JavaScript forbids, or that clash, are kept apart', () => {
  const names = ['class', '2 fast', 'my score', 'My Score', '得分', '🙂', 'hide'];
  const code = codeOf(projectOf(names.map((name) => `set [${name} v] to (1)`).join('\n')));
  expect(code.match(/(?<=^let )\S+/gm)).toEqual(['class2', '_2Fast', 'myScore', 'myScore2', '得分', '_', 'hide2']);
});

test('every block gives JavaScript that parses, and every idiom uses just the inputs of its block', () => {
  const project = projectOf('when flag clicked');
  const [sprite] = project.sprites;
  const [hat] = sprite.scripts[0].blocks;
  for (const { opcode, shape } of blockTable.values()) {
    const block = { id: opcode, opcode, fields: {}, inputs: {} };
    const scripts = [{ x: 0, y: 0, blocks: shape === 'hat' ? [block] : [hat, block] }];
    expect(() => new Script(codeOf({ ...project, sprites: [{ ...sprite, scripts }] })), opcode).not.toThrow();
  }
  for (const { opcode, idiom, inputs } of [...blockTable.values()].filter((spec) => spec.idiom)) {
    expect(new Set(idiom.match(/(?<=\$)[A-Z]\w*/g)), opcode).toEqual(new Set(Object.keys(inputs)));
  }
});

test('a new block is shown as a call with its stack, from its declaration alone', () => {
  const project = projectOf('repeat (3)\nhide\nend');
  const [repeat] = project.sprites[0].scripts[0].blocks;
  const opcode = 'control_every';
  const inputs = { TIMES: number(1), SUBSTACK: stack() };
  blockTable.set(opcode, command({ opcode, text: 'every [TIMES] seconds [SUBSTACK]', inputs, emit: () => '' }));
  onTestFinished(() => void blockTable.delete(opcode));
  const scripts = [{ x: 0, y: 0, blocks: [{ ...repeat, opcode }] }];
  expect(codeOf({ ...project, sprites: [{ ...project.sprites[0], scripts }] })).toContain(
    'await everySeconds(3, async () => {\n  hide();\n});',
  );
});
