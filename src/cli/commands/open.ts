import { spawn } from 'node:child_process';
import type { Command } from 'commander';
import { InputError } from '../../messages/index.ts';
import { writeSb3 } from '../../project/index.ts';
import { say, wording } from '../messages.ts';
import { wholeNumber } from '../options.ts';
import { printLine, printNote } from '../output.ts';
import { printWarnings, readProjectAt, titleOf } from '../project-file.ts';
import { appPages, serve, type Pages } from '../site.ts';

/** A browser keeps autosaved projects by address, so the editor comes back on the same port when it can. */
const USUAL_PORT = 4836;
const ANY_PORT = 0;

export function define(command: Command): void {
  command
    .description(wording('about-open'))
    .argument('[FILE]', wording('about-project'))
    .option('--port <N>', wording('about-port'), wholeNumber(0, 65_535))
    .option('--no-browser', wording('about-no-browser'))
    .action(open);
}

async function open(file: string | undefined, { port, browser }: { port?: number; browser: boolean }): Promise<void> {
  const opened = file === undefined ? undefined : { ...(await readProjectAt(file)), name: `${titleOf(file)}.sb3` };
  const pages = appPages();
  if (opened) {
    printWarnings(opened.warnings);
    pages.set(`/open/${opened.name}`, async () => writeSb3(opened.project));
  }
  const site = await listen(pages, port);
  // The editor opens the file that its address names.
  const address = opened ? `${site}#open/${encodeURIComponent(opened.name)}` : site;
  printLine(address);
  printNote(wording('serving'));
  if (browser) showInBrowser(address);
}

async function listen(pages: Pages, port: number | undefined): Promise<string> {
  try {
    return await serve(pages, port ?? USUAL_PORT);
  } catch (error) {
    if (port === undefined) return listen(pages, ANY_PORT);
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new InputError(say('port-unusable', { port: String(port), code }), { cause: error });
  }
}

const OPENERS: Partial<Record<NodeJS.Platform, readonly [string, ...string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

function showInBrowser(address: string): void {
  const [program, ...args] = OPENERS[process.platform] ?? ['xdg-open'];
  const opener = spawn(program, [...args, address], { stdio: 'ignore', detached: true });
  // With no browser to open, the printed address is enough.
  opener.on('error', () => undefined).unref();
}
