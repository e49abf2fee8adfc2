import { describe, expect, test } from 'vitest';
import { capture, load, run } from '../../src/engine/index.ts';
import { render } from '../../src/messages/index.ts';
import { readProject, writeSb3, type Project } from '../../src/project/index.ts';
import { sizeOfActor, sizeOfRun, type Mode } from '../../src/runtime/index.ts';
import { GREEDY } from '../support/greedy-games.ts';
import { media } from '../support/media.ts';
import { projectOf } from '../support/projects.ts';
import { started } from '../support/started.ts';

const WARP = ':: run without screen refresh';

async function played(project: Project, mode: Mode = 'fast') {
  const runtime = await load(project, { media, mode });
  return { runtime, ...run(runtime, { frames: 3000 }) };
}

describe.each(['fast', 'traced', 'live'] as const)('in %s mode', (mode) => {
  test.each<[keyof typeof GREEDY, RegExp]>([
    ['a list of long texts', /The list "bag"/],
    ['many full lists', /The list "bag\d+"/],
    ['many variables with long texts', /The variable "copy\d+"/],
    ['clones with a full list each', /The clones of Sprite1/],
    ['clones with a long text each', /The clones of Sprite1/],
    ['recursion with long texts', /Custom blocks of Sprite1/],
    ['the same without screen refresh', /Custom blocks of Sprite1/],
    ['recursion with many arguments', /Custom blocks of Sprite1/],
    ['scripts that all wait for each other', /The running scripts of Sprite1/],
    ['questions that nobody answers', /Questions of Sprite1/],
  ])('%s ends the run, and is named', { timeout: 60_000 }, async (name, cause) => {
    const { runtime, ended, warnings } = await played(GREEDY[name](), mode);
    expect([ended, runtime.isIdle]).toEqual(['out-of-memory', true]);
    expect(warnings).toEqual([expect.stringMatching(/^The game was stopped: it needed more than 200 MB of memory/)]);
    expect(warnings[0]).toMatch(cause);
    expect(sizeOfRun(runtime)).toBeLessThan(1e6);
  });

  test('what is let go does not count, however much it comes to', async () => {
    const game = await started(
      `when flag clicked\nchurn\n\ndefine churn ${WARP}
add [] to [bag v]\nrepeat (20000)\nset [text v] to (join (text) [abcde])\nreplace item (1) of [bag v] with (text)\nend`,
      { mode },
    );
    const { runtime } = game.step(5);
    expect(runtime.memory.taken).toBeGreaterThan(1e9);
    expect([runtime.isIdle, runtime.warnings]).toEqual([true, []]);
  });
});

test('forty full lists fit', async () => {
  const adds = Array.from({ length: 40 }, (_, index) => `add (0.5) to [bag${index} v]`).join('\n');
  const { ended, lists } = await played(
    projectOf(`when flag clicked\nfill\n\ndefine fill ${WARP}\nrepeat (200001)\n${adds}\nend`),
  );
  expect([ended, lists['bag39']?.length]).toEqual(['idle', 200_000]);
});

test('a run that was ended can be saved with its small values, and ends in the same way again', async () => {
  const { runtime, frames } = await played(GREEDY['a list of long texts'](), 'live');
  const { stage } = readProject(writeSb3(capture(runtime))).project;
  expect(stage.lists.map(({ items }) => items)).toEqual([[]]);
  expect(Object.fromEntries(stage.variables.map(({ name, value }) => [name, value]))).toEqual({ text: 0, first: 'ж' });

  const said: string[] = [];
  runtime.trace.listen((event) => event.kind === 'warning' && said.push(render(event.message)));
  expect(run(runtime)).toMatchObject({ ended: 'out-of-memory', frames });
  expect(said).toEqual(runtime.warnings.map(render));
});

test.each([
  [10, 10],
  [300, 0],
])('of %i long texts in a list, a save holds %i, so that the file can be opened', async (count, saved) => {
  const game = await started(
    `when flag clicked\nset [score v] to (7)\nrepeat (${count})\nadd [${'ж'.repeat(100_000)}] to [bag v]\nend`,
  );
  const { stage } = readProject(writeSb3(capture(game.step().runtime))).project;
  expect([game.list('bag')?.length, stage.lists[0]?.items.length, stage.variables[0]?.value]).toEqual([
    count,
    saved,
    '7',
  ]);
});

test('a deleted clone lets go of its lists and long texts, though the trace still points to it', async () => {
  const scripts = `when flag clicked\ncreate clone of (myself v)\n\nwhen I start as a clone\ndelete this clone`;
  const own = { lists: { bag: Array(5000).fill('word') }, variables: { text: 'x'.repeat(50_000) } };
  const game = (await started({ Sprite1: { ...own, scripts } }, { mode: 'traced' })).step();
  expect(sizeOfActor(game.sprite())).toBeGreaterThan(300_000);
  expect(sizeOfActor(game.all('clone-deleted')[0]!.actor)).toBeLessThan(2000);
});

test('a script that waits for others lets go of those that were replaced', async () => {
  const game = await started(`when flag clicked\nbroadcast (go v) and wait\n
when I receive [go v]\nwait (9) seconds\n\nwhen I receive [go v]\nmove (1) steps`);
  expect(game.step(3).runtime.scheduler.threads[0]?.awaited).toHaveLength(1);
});
