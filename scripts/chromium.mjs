import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The shell has no windows or toolbars to draw, so it is quicker. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** The path of the browser for the tests, if there is one. */
export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const paths = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM || paths.find((path) => existsSync(path));
}
