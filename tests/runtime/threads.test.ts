import { describe, expect, test } from 'vitest';
import { projectOf } from '../support/projects.ts';
import { started } from '../support/started.ts';

describe.each(['fast', 'traced', 'live'] as const)('in %s mode', (mode) => {
  const play = async (source: Parameters<typeof started>[0], frames = 1) =>
    (await started(source, { mode })).step(frames);
  const logs = (word: string) => `when flag clicked\nadd [${word}] to [log v]`;

  test('hats start from the front sprite to the back, and the stage last', async () => {
    const game = await play({ Stage: logs('stage'), Back: logs('back'), Front: logs('front') });
    expect(game.list('log')).toEqual(['front', 'back', 'stage']);
  });

  test('loops take turns', async () => {
    const loop = (word: string) => `when flag clicked\nrepeat (2)\nadd [${word}] to [log v]\nend`;
    expect((await play(`${loop('a')}\n\n${loop('b')}`)).list('log')).toEqual(['a', 'b', 'a', 'b']);
  });

  test('a loop turns once a frame if it moves something visible, and 10,000 times if not', async () => {
    const loop = 'forever\nturn right (1) degrees\nchange [turns v] by (1)\nend';
    expect((await play(`when flag clicked\n${loop}`, 3)).variable('turns')).toBe(3);
    expect((await play(`when flag clicked\nhide\n${loop}`)).variable('turns')).toBe(10_000);
  });

  test('turbo mode does not wait for the screen', async () => {
    const game = await play('when flag clicked\nrepeat (50)\nchange x by (1)\nend', 0);
    game.runtime.scheduler.turbo = true;
    expect(game.step().sprite().x).toBe(50);
  });

  test('a wait of 0 still takes a frame', async () => {
    expect(
      (await play('when flag clicked\nforever\nwait (0) seconds\nchange [n v] by (1)\nend', 5)).variable('n'),
    ).toBe(4);
  });

  test('a loop that ends in a timed bubble goes straight into its next turn', async () => {
    const game = await play('when flag clicked\nforever\nchange x by (1)\nsay [hi] for (0) seconds\nend', 5);
    expect(game.sprite().x).toBe(5);
  });

  test('a message restarts its running script', async () => {
    const game = await play(
      `when flag clicked\nbroadcast (go v)\nwait (0.1) seconds\nbroadcast (join [G] [O])

when I receive [go v]\nadd [start] to [log v]\nwait (0.2) seconds\nadd [end] to [log v]`,
      20,
    );
    expect(game.list('log')).toEqual(['start', 'start', 'end']);
  });

  test('broadcast and wait outlasts every receiver', async () => {
    const game = await play(
      {
        Sender: 'when flag clicked\nbroadcast (go v) and wait\nadd [sender] to [log v]',
        Slow: 'when I receive [go v]\nsay [hm] for (0.2) seconds\nadd [slow] to [log v]',
      },
      10,
    );
    expect(game.list('log')).toEqual(['slow', 'sender']);
  });

  test('after stop all, later sprites still take their turn in that pass', async () => {
    const game = await play(
      { Back: 'when flag clicked\nforever\nchange [n v] by (1)\nend', Front: 'when flag clicked\nstop [all v]' },
      3,
    );
    expect([game.variable('n'), game.runtime.isIdle]).toEqual([1, true]);
  });

  test('stop other scripts spares the script itself and other sprites', async () => {
    const late = (word: string) => `wait (0.1) seconds\nadd [${word}] to [log v]`;
    const game = await play(
      {
        Other: `when flag clicked\n${late('other')}`,
        Sprite1: `when flag clicked\n${late('stopped')}\n\nwhen flag clicked\nstop [other scripts in sprite v]\n${late('self')}`,
      },
      10,
    );
    expect(game.list('log')).toEqual(['self', 'other']);
  });

  test('a timer hat fires once each time that its test turns true', async () => {
    const game = await play('when [timer v] > (0.1)\nchange [n v] by (1)', 10);
    expect(game.variable('n')).toBe(1);
    game.runtime.greenFlag();
    expect(game.step(10).variable('n')).toBe(2);
  });

  test('the flag keeps positions and variables', async () => {
    const game = await play('when flag clicked\nchange x by (5)\nchange [n v] by (1)');
    game.runtime.greenFlag();
    expect([game.step().sprite().x, game.variable('n')]).toEqual([10, 2]);
  });

  test('a clone keeps its own copy of a private variable, and starts behind its parent', async () => {
    const scripts = `when flag clicked\nset [id v] to (1)\ncreate clone of (myself v)\nset [id v] to (2)

when I start as a clone\nadd (id) to [log v]`;
    const game = await play({ Sprite1: { variables: { id: 0 }, scripts } });
    expect(game.list('log')).toEqual(['1']);
    expect(game.runtime.cast.layers.map((actor) => actor.isClone)).toEqual([true, false]);
  });

  test('delete this clone does nothing to the sprite itself', async () => {
    const game = await play('when flag clicked\nif <(1) = (1)> then\ndelete this clone\nend\nset [n v] to (1)');
    expect(game.variable('n')).toBe('1');
  });

  test('a custom block sees only its own arguments, and stop this script returns from it', async () => {
    const game = await play(`when flag clicked\nouter (5)\nadd [back] to [log v]

define outer (n)\ninner\nadd (n) to [log v]\nstop [this script v]

define inner\nadd (n :: argument) to [log v]`);
    expect(game.list('log')).toEqual([0, '5', 'back']);
  });

  test('recursion yields, unless it runs without screen refresh', async () => {
    const walk = (option: string) =>
      `when flag clicked\nwalk (9)\n\ndefine walk (n)${option}\nchange x by (1)\nif <(n) > (1)> then\nwalk ((n) - (1))\nend`;
    expect((await play(walk(''), 2)).sprite().x).toBe(2);
    expect((await play(walk(' :: run without screen refresh'))).sprite().x).toBe(9);
  });

  test('a variable that another script changes during a yield is read afresh', async () => {
    const project = projectOf(`when flag clicked\nset [n v] to ((1) + (1))\nwait (0) seconds\nset [sum v] to ((n) + (1))

when flag clicked\nset [n v] to [text]`);
    expect((await play(project, 2)).variable('sum')).toBe(1);
  });
});
