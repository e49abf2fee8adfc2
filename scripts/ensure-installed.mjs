// Lets `npm start` and `npm test` work on a fresh clone: installs the packages, and with --browser, Chromium.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findChromium } from './chromium.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

function fail(reason) {
  console.error(reason);
  process.exit(1);
}

function succeeds(command) {
  console.error(`> ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, { cwd: root, env, shell: true, stdio: ['ignore', 2, 2] }).status === 0;
}

function lockedPackages(path) {
  try {
    return JSON.parse(readFileSync(join(root, path), 'utf8')).packages ?? {};
  } catch {
    return {};
  }
}

/** npm records what it installed in a lock file of its own. Optional packages are mostly for other systems. */
function packagesAreCurrent() {
  const installed = lockedPackages('node_modules/.package-lock.json');
  return Object.entries(lockedPackages('package-lock.json')).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

function installChromium() {
  const canInstall = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  const install = 'apt-get install -y --no-install-recommends';
  // The headless shell is quicker, but not every system has it.
  return (
    canInstall && succeeds(`apt-get update && ${install} chromium && (${install} chromium-headless-shell || true)`)
  );
}

if (!packagesAreCurrent() && !succeeds('npm ci --include=dev --no-audit --no-fund')) {
  fail('The packages could not be installed. Check the connection, then run `npm ci`.');
}

if (process.argv.includes('--browser') && !findChromium() && !installChromium()) {
  fail('The browser tests need Chromium. Install it (`sudo apt-get install chromium`), or set CHROMIUM to its path.');
}
