import { describe, expect, test } from 'vitest';
import type { Block, Project } from '../../src/project/index.ts';
import { projectOf } from '../support/projects.ts';
import { started } from '../support/started.ts';

/** Puts a text in place of every name, id and typed value that has "MARK" in it. */
function marked(project: Project, text: string): Project {
  const swap = (value: unknown) => (typeof value === 'string' ? value.replace('MARK', () => text) : value);
  const sprites = project.sprites.map((sprite) => ({
    ...sprite,
    scripts: JSON.parse(JSON.stringify(sprite.scripts), (_, value: Block) => swap(value)),
  }));
  const variables = JSON.parse(JSON.stringify(project.stage.variables), (_, value) => swap(value));
  return { ...project, sprites, stage: { ...project.stage, variables } };
}

describe.each(['fast', 'traced', 'live'] as const)('in %s mode', (mode) => {
  test.each(['__proto__', 'constructor', '"); throw 1; ("', "'`${1}`\\", '</script>*/\n\u2028//'])(
    'the name %j stays text',
    async (text) => {
      const project = projectOf('when flag clicked\nMARK [MARK]\n\ndefine MARK (MARK)\nset [MARK v] to (MARK)');
      const game = await started(marked(project, text), { mode });
      expect([...game.step().runtime.stage.variables.values()]).toMatchObject([{ name: text, value: text }]);
    },
  );

  test('a script of 10,000 blocks runs', async () => {
    const game = await started(`when flag clicked\n${'change [n v] by (1)\n'.repeat(10_000)}`, { mode });
    expect(game.step().variable('n')).toBe(10_000);
  });

  test('expressions and C-blocks nested 200 deep run', async () => {
    const sum = `${'((1) + '.repeat(200)}(0)${')'.repeat(200)}`;
    const nested = `${'repeat (1)\n'.repeat(200)}change [n v] by (1)\n${'end\n'.repeat(200)}`;
    const game = await started(`when flag clicked\nset [n v] to ${sum}\n${nested}`, { mode });
    expect(game.step().variable('n')).toBe(201);
  });
});
