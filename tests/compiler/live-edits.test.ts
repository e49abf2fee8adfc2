import { expect, test } from 'vitest';
import { capture } from '../../src/engine/index.ts';
import type { Block, Project, Script, Sprite } from '../../src/project/index.ts';
import { projectOf } from '../support/projects.ts';
import { started } from '../support/started.ts';

function withSprite(project: Project, change: (sprite: Sprite) => Partial<Sprite>): Project {
  return { ...project, sprites: project.sprites.map((sprite) => ({ ...sprite, ...change(sprite) })) };
}

/** Types another number over one in the scripts. Ids stay, as they do in the editor. */
function retyped(project: Project, from: string, to: string): Project {
  return withSprite(project, ({ scripts }) => ({
    scripts: JSON.parse(JSON.stringify(scripts), (key, value) => (key === 'value' && value === from ? to : value)),
  }));
}

function withLoopBody(project: Project, change: (body: readonly Block[]) => Block[]): Project {
  return withSprite(project, ({ scripts: [script] }) => {
    const [hat, loop] = script!.blocks;
    const edited = { ...loop!, inputs: { SUBSTACK: { blocks: change(loop!.inputs.SUBSTACK!.blocks) } } };
    return { scripts: [{ ...script!, blocks: [hat, edited] } satisfies Script] };
  });
}

const live = (source: Parameters<typeof started>[0]) => started(source, { mode: 'live' });
const WALK = 'when flag clicked\nforever\nchange x by (1)\nchange y by (2)\nend';

test('a number changed in a running loop takes effect in the next frame', async () => {
  const { runtime, step } = (await live(WALK)).step(3);
  runtime.update(retyped(runtime.project, '1', '10'));
  expect(step().sprite().x).toBe(13);
});

test("a number changed in a running loop's test takes effect too", async () => {
  const { runtime, step } = (
    await live('when flag clicked\nrepeat until <(x position) > (99)>\nchange x by (1)\nend')
  ).step(3);
  runtime.update(retyped(runtime.project, '99', '4'));
  expect(step(10).sprite().x).toBe(5);
});

test('a block taken out of a running loop stops running', async () => {
  const { runtime, step } = (await live(WALK)).step(3);
  runtime.update(withLoopBody(runtime.project, (body) => body.slice(1)));
  expect(step().sprite()).toMatchObject({ x: 3, y: 8 });
});

test('deleting a running loop, or its script, ends it', async () => {
  for (const keep of [1, 0]) {
    const { runtime, step } = (await live(WALK)).step(3);
    const left = ({ scripts }: Sprite) =>
      scripts.slice(0, keep).map((script): Script => ({ ...script, blocks: [script.blocks[0]] }));
    runtime.update(withSprite(runtime.project, (sprite) => ({ scripts: left(sprite) })));
    expect([step().sprite().x, runtime.isIdle]).toEqual([3, true]);
  }
});

test('a click runs a stack without a hat, and another stops it', async () => {
  const { runtime, step } = await live('forever\nchange x by (1)\nend');
  const [sprite] = runtime.project.sprites;
  const scriptId = sprite!.scripts[0]!.blocks[0].id;
  runtime.toggleScript(sprite!.id, scriptId);
  expect([step(2).sprite().x, runtime.runningScripts(sprite!.id)]).toEqual([2, new Set([scriptId])]);
  runtime.toggleScript(sprite!.id, scriptId);
  expect([step(2).sprite().x, runtime.runningScripts(sprite!.id)]).toEqual([2, new Set()]);
});

test('a frame can be held before each block, and goes on from there', async () => {
  const { runtime, step } = await live(WALK);
  runtime.pausesAt = () => true;
  expect(step(4).sprite()).toMatchObject({ x: 1, y: 0 });
  expect(runtime.clock.frame).toBe(1);
  runtime.pausesAt = undefined;
  expect(step(2).sprite()).toMatchObject({ x: 2, y: 4 });
});

test('an edit leaves live state alone, and capture folds it into the project', async () => {
  const { runtime } = (await live(projectOf('when flag clicked\nset x to (7)\nset [n v] to (3)\nhide'))).step();
  runtime.update(withSprite(runtime.project, () => ({ name: 'Renamed', y: 20 })));
  const saved = capture(runtime);
  expect(saved.sprites).toMatchObject([{ name: 'Renamed', x: 7, y: 20, visible: false }]);
  expect(saved.stage.variables).toMatchObject([{ name: 'n', value: '3' }]);
});

test('deleting a sprite takes its clones and scripts with it', async () => {
  const { runtime, step } = (await live('when flag clicked\nforever\ncreate clone of (myself v)\nend')).step(3);
  runtime.update({ ...runtime.project, sprites: [] });
  step();
  expect([runtime.cast.layers, runtime.cast.cloneCount, runtime.isIdle]).toEqual([[], 0, true]);
});

test('an edit to a custom block without screen refresh takes effect at its next call', async () => {
  const hop = 'define hop :: run without screen refresh\nrepeat (2)\nchange x by (1)\nend';
  const game = (await live(`when flag clicked\nforever\nhop\nend\n\n${hop}`)).step();
  game.runtime.update(retyped(game.runtime.project, '1', '10'));
  expect(game.step().sprite().x).toBe(22);
});

test('an endless loop without screen refresh can be edited while it runs', async () => {
  const spin = 'define spin :: run without screen refresh\nforever\nset [n v] to (1)\nend';
  const game = await live(`when flag clicked\nspin\n\n${spin}`);
  game.runtime.scheduler.workATurn = 10;
  game.step().runtime.update(retyped(game.runtime.project, '1', '2'));
  expect(game.step().variable('n')).toBe('2');
});
