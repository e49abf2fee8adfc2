import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { writeSb3 } from '../../src/project/index.ts';
import { mp3 } from '../media/making.ts';
import { launchChromium, openPage } from '../support/browser.ts';
import { useCommandLine } from '../support/command-line.ts';
import { Editor, eventually } from '../support/editor.ts';
import { projectOf } from '../support/projects.ts';
import { seen } from './stage/staging.ts';

const { call, write, read, program, folder } = useCommandLine({ withApp: true });

let browser;
beforeAll(async () => {
  browser = await launchChromium({ webgl: false });
});
afterAll(() => browser?.close());

const scripts = `when flag clicked
start sound (tune v)
say [</script>Ready]

when [right arrow v] key pressed
change x by (120)
change [steps v] by (1)`;
const game = projectOf(
  { Runner: { costumes: [{ box: [80, 40], colour: 'red', words: 'Go' }], sounds: ['tune.mp3'], scripts } },
  { variables: { steps: 0 }, monitors: ['steps'], student: 'Ada' },
  { 'tune.mp3': mp3(10) },
);

test('a game converted to a page plays from its file with no network, and fills the screen', async () => {
  expect(call('convert', write('game.sb3', writeSb3(game)), 'Run & jump.html').status).toBe(0);
  const { page, errors } = await openPage(browser, 'about:blank', { offline: true });
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  const address = pathToFileURL(join(folder, 'Run & jump.html')).href;
  await page.goto(address);
  expect(await page.title()).toBe('Run & jump');

  await page.getByRole('button', { name: 'Play' }).click();
  await page.getByText('</script>Ready').waitFor();
  await page.keyboard.press('ArrowRight');
  await eventually(() => page.getByRole('group', { name: 'steps' }).textContent()).toBe('steps1');
  const { width, at } = await seen(page.locator('.stage-view'));
  expect([width, at(480 + 240 + 70, 360), at(480, 360)]).toEqual([960, [255, 0, 0], [255, 255, 255]]);

  await page.getByRole('button', { name: 'Stop' }).click();
  await page.getByText('</script>Ready').waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Full screen' }).click();
  await page.waitForFunction(() => document.fullscreenElement);
  expect({ asked, errors }).toEqual({ asked: [address], errors: [] });
  await page.context().close();
});

test('open serves the editor with the file in it, and leaves the file alone', async () => {
  const file = write('Zoë #1.sb3', writeSb3(game));
  const server = spawn(process.execPath, [program, 'open', file, '--port', '0', '--no-browser'], { cwd: folder });
  onTestFinished(() => void server.kill());
  const address = String(await once(server.stdout, 'data')).trim();
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\//);

  const { page, errors } = await openPage(browser, address);
  const editor = new Editor(page);
  await editor.ready();
  expect(await page.title()).toBe('Zoë #1 – Blockstage');
  expect(await editor.block('motion_changexby').textContent()).toContain('120');
  expect(errors).toEqual([]);
  await page.context().close();

  expect((await fetch(new URL('/..%2Fpackage.json', address))).status).toBe(404);
  expect(call('--port', new URL(address).port, '--no-browser')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^blockstage: Port \d+ cannot be used .*\n$/),
  });
  expect(read(file)).toEqual(writeSb3(game));
});
