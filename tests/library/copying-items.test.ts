import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadSound } from '../../src/library/index.ts';

function copy(...ids) {
  const folder = mkdtempSync(join(tmpdir(), 'library-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const command = ['--import', 'tsx', 'scripts/copy-from-library.ts', 'to', folder, ...ids];
  return { folder, ...spawnSync(process.execPath, command, { encoding: 'utf8' }) };
}

test('items are written as files named after them', async () => {
  const { folder, stdout } = copy('sprite/rat', 'backdrop/orchard', 'sound/pop');
  expect(stdout).toContain('- { file: rat-run-1.svg, name: run 1 }');
  expect(readdirSync(folder)).toEqual(['orchard.svg', 'pop.wav', 'rat-run-1.svg', 'rat-run-2.svg']);
  expect(new Uint8Array(readFileSync(join(folder, 'pop.wav')))).toEqual((await loadSound('sound/pop')).asset.bytes);
});

test('a mistyped id gets a suggestion, and nothing is written', () => {
  const { folder, status, stderr } = copy('sprite/rat', 'sprite/zomb');
  expect(status).toBe(1);
  expect(stderr).toContain('Try sprite/zombie');
  expect(readdirSync(folder)).toEqual([]);
});
