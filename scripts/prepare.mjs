// npm runs this to pack Blockstage and to install it from git, which need the build.
import { execSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { relative } from 'node:path';

const root = fileURLToPath(new URL('..', import.meta.url));
const { npm_command: command = '', npm_config_local_prefix: target = root, npm_config_global: isGlobal } = process.env;

// It also runs when a checkout installs its own packages, which does not.
const isOwnInstall = !['pack', 'publish', 'link'].includes(command) && !isGlobal && relative(root, target) === '';

if (!isOwnInstall) {
  // The caller's settings, such as --global or --dry-run, are not meant for the tools that build.
  const callers = /^npm_config_(global|location|prefix|local_prefix|dry_run|omit)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !callers.test(name)));
  // Standard output is npm's, for the tarball's name.
  execSync('node scripts/ensure-installed.mjs && npm run build', { cwd: root, env, stdio: ['ignore', 2, 2] });
}
