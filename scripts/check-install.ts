// Usage: npm run test:install [-- tarball|git|global]
// Installs the last commit as a user would, in empty folders outside the checkout, and uses it there.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const ROOT = join(import.meta.dirname, '..');
const SHIPPED = ['LICENSE', 'README.md', 'dist', 'docs', 'package.json'];
const USES_LIBRARY = `import { load, type Grade } from 'blockstage';
export const grade: Grade = await (await load('game.sb3')).grade('fruit-bowl');
// @ts-expect-error A key needs its frame.
await (await load('game.sb3')).run({ inputs: [{ key: 'a', down: true }] });`;

const home = mkdtempSync(join(tmpdir(), 'blockstage-install-'));
// Nothing of the checkout may be found through `npm run`'s settings.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD)/.test(name)));
env.PATH = env.PATH?.replaceAll(/[^:]*node_modules\/\.bin:/g, '');

function call(cwd: string, program: string, ...args: string[]): string {
  console.error(`> ${program} ${args.join(' ')}`);
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'pipe'] });
}

function emptyFolder(name: string): string {
  mkdirSync(join(home, name));
  writeFileSync(join(home, name, 'package.json'), '{ "private": true, "type": "module" }');
  return join(home, name);
}

let tarball: string | undefined;

function packed(): string {
  if (tarball) return tarball;
  call(home, 'git', 'clone', '--quiet', ROOT, 'clone');
  tarball = join(home, call(join(home, 'clone'), 'npm', 'pack', '--silent', '--pack-destination', home).trim());
  rmSync(join(home, 'clone'), { recursive: true });
  return tarball;
}

async function checkSite(folder: string, program: string): Promise<void> {
  const server = spawn(program, ['open', '--port', '0', '--no-browser'], { cwd: folder, env });
  try {
    const [address] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(60_000) });
    const textOf = async (path: string): Promise<string> => {
      const response = await fetch(new URL(path, String(address).trim()));
      assert.ok(response.ok, `${path} is not served`);
      return response.text();
    };
    for (const page of ['./', 'teacher.html']) {
      const parts = [...(await textOf(page)).matchAll(/(?:src|href)="(\.\/[^"]+)"/g)].map(([, path]) => path!);
      assert.ok(parts.some((path) => path.endsWith('.js')));
      await Promise.all(parts.map(textOf));
    }
    assert.match(await textOf('credits.html'), /blockly/);
  } finally {
    server.kill();
  }
}

async function checkCommand(folder: string, program: string): Promise<void> {
  await checkSite(folder, program);
  call(folder, program, 'sample', 'fruit-bowl', 'game.sb3');
  const [{ points, pending, possible }] = JSON.parse(
    call(folder, program, 'grade', 'fruit-bowl', 'game.sb3', '--json'),
  ).submissions;
  assert.ok(points > 0 && points + pending === possible, `The sample got ${points} of ${possible}`);
}

async function checkPackage(name: string, source: string): Promise<void> {
  const folder = emptyFolder(name);
  call(folder, 'npm', 'install', '--no-audit', '--no-fund', source);
  const installed = readdirSync(join(folder, 'node_modules')).filter((each) => !each.startsWith('.'));
  assert.deepEqual(installed, ['blockstage']);
  assert.deepEqual(readdirSync(join(folder, 'node_modules/blockstage')).toSorted(), SHIPPED);
  assert.match(readFileSync(join(folder, 'node_modules/blockstage/dist/cli/credits.html'), 'utf8'), /commander/);
  await checkCommand(folder, join(folder, 'node_modules/.bin/blockstage'));
  writeFileSync(join(folder, 'uses.ts'), USES_LIBRARY);
  call(folder, join(ROOT, 'node_modules/.bin/tsc'), '--strict', '--noEmit', '--module', 'nodenext', 'uses.ts');
  call(
    folder,
    process.execPath,
    '--input-type=module',
    '-e',
    "await (await (await import('blockstage')).load('game.sb3')).run()",
  );
}

const ways: Record<string, () => Promise<void>> = {
  tarball: () => checkPackage('tarball', packed()),
  git: () => checkPackage('git', `git+${pathToFileURL(ROOT).href}`),
  async global() {
    const folder = emptyFolder('global');
    call(folder, 'npm', 'install', '--global', '--prefix', folder, packed());
    await checkCommand(folder, join(folder, 'bin/blockstage'));
  },
};

try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ways)) {
    assert.ok(Object.hasOwn(ways, name), `The ways to install are: ${Object.keys(ways).join(', ')}.`);
    await ways[name]!();
    console.log(`${name}: works`);
  }
} finally {
  rmSync(home, { recursive: true, force: true });
}
