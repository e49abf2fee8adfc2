import { expect, test } from 'vitest';
import { blockTable, categories } from '../../blocks/index.ts';
import { load } from '../../src/engine/index.ts';
import { media } from '../support/media.ts';
import { projectOf } from '../support/projects.ts';
import { started } from '../support/started.ts';

test('no opcode is declared twice', () => {
  expect(categories.flatMap((category) => category.groups.flat())).toHaveLength(blockTable.size);
});

test.each(['fast', 'traced', 'live'] as const)('in %s mode every block runs with all its slots empty', async (mode) => {
  const scripts = [...blockTable.values()].map(({ opcode, shape }) => {
    if (shape === 'hat') return `{${opcode}}`;
    return `when flag clicked\n${shape === 'reporter' || shape === 'predicate' ? `say {${opcode}}` : `{${opcode}}`}`;
  });
  const source = scripts.join('\n\n');
  const game = await started({ Stage: source, Sprite1: source }, { mode });
  expect(game.step(3).runtime.warnings).toEqual([]);
});

test('a block that we do not have does nothing, with one warning', async () => {
  const project = projectOf('when flag clicked\n{robot_beep}\n{robot_beep}\nset [seen v] to {robot_distance}');
  const runtime = await load(project, { media });
  expect(runtime.warnings.map((warning) => warning.params)).toEqual([{ opcodes: 'robot_beep, robot_distance' }]);
  expect((await started(project)).step().variable('seen')).toBe('');
});

test('the hidden loops and the counter of old files work', async () => {
  const game = await started(`when flag clicked
for each [i v] in (3)
  add (i) to [seen v]
end
while <(counter) < (2)>
  all at once
    increment counter
    add (counter) to [seen v]
  end
end`);
  expect(game.step().list('seen')).toEqual([1, 2, 3, 1, 2]);
});

test('a definition whose prototype is not marked as a shadow works, with no warning', async () => {
  const project = projectOf('when flag clicked\ngreet\n\ndefine greet\nset [greeted v] to (1)');
  const unmarked = (key, input) => (key === 'custom_block' ? { blocks: [input.shadow] } : input);
  const sprites = project.sprites.map((each) => ({
    ...each,
    scripts: JSON.parse(JSON.stringify(each.scripts), unmarked),
  }));
  const game = await started({ ...project, sprites });
  expect([game.step().variable('greeted'), game.runtime.warnings]).toEqual(['1', []]);
});
