import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { load } from '../../src/cli/api.ts';
import { writeSb3 } from '../../src/project/index.ts';
import { useCommandLine } from '../support/command-line.ts';
import { projectOf } from '../support/projects.ts';

const { call, write, program, folder } = useCommandLine();

test('the manual’s example passes, in a folder where the package is installed', () => {
  const manual = readFileSync('docs/testing-games.md', 'utf8');
  const [, name, example] = /```ts\n\/\/ (\S+)\n(.*?)```/s.exec(manual)!;
  const installed = join(folder, 'node_modules/blockstage');
  mkdirSync(installed, { recursive: true });
  copyFileSync('package.json', join(installed, 'package.json'));
  symlinkSync(dirname(dirname(program)), join(installed, 'dist'));
  symlinkSync(resolve('node_modules/vitest'), join(folder, 'node_modules/vitest'));
  // Vitest would take a linked package for source of the folder's own.
  write('vitest.config.mjs', 'export default { test: { server: { deps: { external: [/cli.api.js$/] } } } };');
  write(name, example);
  expect(call(.../^npx blockstage (.*)/m.exec(manual)![1].split(' ')).status).toBe(0);

  const vitest = [resolve('node_modules/vitest/vitest.mjs'), 'run', '--reporter', 'tap-flat'];
  const { stdout } = spawnSync(process.execPath, vitest, { cwd: folder, encoding: 'utf8' });
  expect(stdout.match(/^ok /gm), stdout).toHaveLength(example.match(/^test\(/gm)!.length);
});

test('its types need no other file', () => {
  const types = readFileSync(join(dirname(program), 'api.d.ts'), 'utf8');
  expect(types).toContain('export declare function load(');
  expect(types).not.toMatch(/^import|import\(/m);
});

test('every run starts afresh, and a wrong call names its cause', async () => {
  const game = await load(writeSb3(projectOf('when flag clicked\nchange [n v] by (1)', { variables: { n: 0 } })));
  expect([(await game.run()).variables, (await game.run()).variables]).toEqual([{ n: 1 }, { n: 1 }]);
  expect(await game.run({ until: { name: 'n', value: 1 } })).toMatchObject({ ended: 'until' });
  await expect(game.run({ until: { name: 'm', value: 1 } })).rejects.toThrow('no variable "m"');
  await expect(game.run({ inputs: [{ frame: 1, key: 'Right', down: true }] })).rejects.toThrow('Entry 1: "key"');
  await expect(game.grade('fruit-bawl')).rejects.toThrow('no assignment "fruit-bawl"');
});

test('the command line credits what it holds, and nothing that it does not', () => {
  const credits = readFileSync(join(dirname(program), 'credits.html'), 'utf8');
  for (const name of ['commander', 'pixi.js', '@fontsource/handlee', '@tesseract.js-data/eng', 'Fluent Emoji']) {
    expect(credits).toContain(`<b>${name}</b>`);
  }
  expect(credits).toContain('GNU LESSER GENERAL PUBLIC LICENSE');
  expect(credits).not.toMatch(/<b>(blockly|vitest)<\/b>/);
});
