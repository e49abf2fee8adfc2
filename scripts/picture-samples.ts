// Has bots play the samples on a real stage, and takes the pictures of docs/pictures and of the home page.
// Usage: npx tsx scripts/picture-samples.ts [ID...]. It needs Chromium and pngquant.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { atTheKeyboard } from '../tests/browser/samples/at-the-keyboard.ts';
import { servePage } from '../tests/browser/stage/serve-page.ts';
import { clicker } from '../tests/samples/bots/clicker.ts';
import { catcher, dodger } from '../tests/samples/bots/fruit-bowl.ts';
import { butterfingers, picker } from '../tests/samples/bots/fruit-catching.ts';
import { boyIn, player, walker } from '../tests/samples/bots/garbage-boy.ts';
import { charging, collector, dawdler } from '../tests/samples/bots/item-collection.ts';
import { all, distance, idle, pastTitle, type Bot, type View } from '../tests/samples/bots/view.ts';
import { shooting, survivor } from '../tests/samples/bots/zombie-apocalypse.ts';
import { launchChromium, openPage } from '../tests/support/browser.ts';

type Moment = (view: View) => boolean;

interface Screen {
  /** Without one, it is only a step on the way to the next. */
  readonly name?: string;
  readonly bot?: Bot;
  readonly until: Moment;
  /** The screen is played for from the green flag, not from the screen before it. */
  readonly afresh?: boolean;
  readonly onHomePage?: boolean;
  readonly prepare?: (page: Page) => Promise<unknown>;
}

const TRIES = 8;

const atOnce: Moment = () => true;
const shows = (name: string, costume?: string) => (view: View) =>
  all(view, name).some((each) => costume === undefined || each.costume === costume);
const has = (variable: string, value: number) => (view: View) => Number(view.variables[variable]) === value;
const crowd = (name: string, count: number) => (view: View) => all(view, name).length >= count;
const both = (first: Moment, second: Moment) => (view: View) => first(view) && second(view);
const hasLanded = (name: string) => (view: View) => all(view, name).some(({ y }) => y < -148);
const endsWith = (message: string) => both(shows('Message', message), shows('Button'));
const ENDINGS = [shows('Sign', 'game over'), shows('Sign', 'out of time'), both(shows('Message'), shows('Button'))];

/** So many frames after a moment has first come. */
function after(frames: number, moment: Moment): Moment {
  let cameAt = Infinity;
  return (view) => view.frame >= frames + (cameAt = moment(view) ? Math.min(cameAt, view.frame) : cameAt);
}

function choosing(colour: string) {
  return (page: Page) => page.getByRole('combobox', { name: 'Colour' }).selectOption(colour);
}

async function hurryAndTilt(page: Page) {
  await page.getByRole('slider', { name: 'Speed' }).press('End');
  await page.getByRole('checkbox', { name: 'Random rotation' }).check();
}

const boy = player();
const ratsAreFrozen = shows('Rat', 'frozen');
const isHunted: Moment = (view) => all(view, 'Big Ben').some((ben) => distance(ben, boyIn(view)) < 150);
const isHitFromAfar: Moment = (view) =>
  all(view, 'Explosion').some((boom) => all(view, 'Player').some((shooter) => distance(boom, shooter) > 60));
const freezer = clicker('Bottle');
const reckless = walker((view) => all(view, 'Rat'), false);
const starter = clicker('Button');
const fromTitle = (bot: Bot) => (view: View) => (shows('Button')(view) ? starter(view) : bot(view));
const objectClicker = clicker('Start', 'Object');

const SCREENS: Record<string, Screen[]> = {
  'fruit-bowl/solution': [
    { name: 'title', until: atOnce },
    { name: 'playing', bot: catcher, until: after(6, has('Score', 15)), onHomePage: true },
    { name: 'win', bot: catcher, until: shows('Sign', 'you win') },
    { name: 'game-over', bot: dodger, until: shows('Sign', 'game over'), afresh: true },
  ],
  'fruit-catching/solution': [
    { name: 'playing', bot: picker, until: after(12, has('Time', 28)), onHomePage: true },
    { name: 'miss', bot: picker, until: hasLanded('Bananas') },
    { name: 'end', bot: picker, until: after(12, has('Time', 0)) },
    { name: 'game-over', bot: butterfingers, until: hasLanded('Apple'), afresh: true },
  ],
  'garbage-boy/solution': [
    { name: 'title', until: atOnce },
    { name: 'level-1', bot: boy, until: has('litter left', 4) },
    { name: 'level-up', bot: boy, until: shows('Message', 'level up') },
    {
      name: 'level-2',
      bot: (view) => (both(has('level', 2), has('litter left', 4))(view) ? freezer(view) : boy(view)),
      until: both(has('level', 2), ratsAreFrozen),
    },
    { name: 'level-3', bot: boy, until: both(has('level', 3), has('litter left', 3)), onHomePage: true },
    { name: 'win', bot: boy, until: endsWith('you win') },
    { name: 'caught', bot: fromTitle(reckless), until: endsWith('caught'), afresh: true },
    { name: 'big-ben', bot: fromTitle(idle), until: isHunted, afresh: true },
    { name: 'too-sad', bot: fromTitle(idle), until: endsWith('too sad'), afresh: true },
  ],
  'item-collection/solution': [
    { name: 'title', until: atOnce },
    { name: 'level', bot: pastTitle(idle), until: both(shows('Sign', 'level 1'), shows('Bee')) },
    { name: 'playing', bot: collector, until: both(has('Gems', 3), shows('Prize')), onHomePage: true },
    { name: 'win', bot: collector, until: shows('Sign', 'you win') },
    { name: 'hit', bot: charging('Mine'), until: shows('Explosion', 'boom 3'), afresh: true },
    { name: 'game-over', bot: charging('Mine'), until: shows('Sign', 'game over') },
    { name: 'out-of-time', bot: dawdler, until: shows('Sign', 'out of time'), afresh: true },
  ],
  'item-collection/plain': [{ name: 'plain', bot: collector, until: has('Gems', 1) }],
  'object-clicker/solution': [
    { name: 'start', until: atOnce },
    { prepare: hurryAndTilt, bot: objectClicker, until: both(has('time left', 12), shows('Pop')) },
    { prepare: choosing('Pink'), bot: () => ({ keys: ['1'] }), until: crowd('Object', 1) },
    { prepare: choosing('Green'), until: crowd('Object', 2) },
    { name: 'round', prepare: choosing('Yellow'), until: after(6, crowd('Object', 3)), onHomePage: true },
    { name: 'win', bot: objectClicker, until: shows('Play Again') },
    { name: 'time-up', bot: clicker('Start'), until: shows('Play Again'), afresh: true },
  ],
  'zombie-apocalypse/solution': [
    { name: 'title', until: atOnce },
    { name: 'wave', bot: survivor, until: after(30, shows('Sign', 'wave 3')) },
    { until: crowd('Zombie', 3) },
    { name: 'playing', bot: survivor, until: after(3, isHitFromAfar), onHomePage: true },
    { name: 'win', bot: survivor, until: shows('Sign', 'you survived') },
    { name: 'game-over', bot: pastTitle(idle), until: shows('Sign', 'game over'), afresh: true },
  ],
  'zombie-apocalypse/plain': [{ name: 'plain', bot: shooting(60), until: both(has('Time', 17), crowd('Zombie', 3)) }],
};

async function photograph(page: Page, path: string) {
  await page.evaluate(
    'document.activeElement.blur(), document.fonts.ready.then(() => new Promise(requestAnimationFrame))',
  );
  const input = await page.locator('.stage-view').screenshot();
  writeFileSync(path, execFileSync('pngquant', ['--strip', '-'], { input }));
  console.log(path);
}

async function pictureGame(page: Page, folder: string, id: string, screens: Screen[]) {
  const game = await atTheKeyboard(page, folder);
  for (const { name, bot = idle, until, afresh, onHomePage, prepare } of screens) {
    // A bot is sometimes caught on its way, as a player is.
    for (let tries = 1; ; tries++) {
      if (afresh || tries > 1) await game.greenFlag();
      await prepare?.(page);
      const last = await game.playUntil(bot, (view) => until(view) || ENDINGS.some((hasCome) => hasCome(view)));
      if (until(last)) break;
      if (tries === TRIES) throw new Error(`No bot reached the screen "${name}" of ${folder}.`);
    }
    if (!name) continue;
    const path = `docs/pictures/${id}-${name}.png`;
    await photograph(page, path);
    if (onHomePage) copyFileSync(path, `samples/${id}/picture.png`);
  }
}

const wanted = process.argv.slice(2);
const temporary = mkdtempSync(join(tmpdir(), 'blockstage-pictures-'));
const [site, browser] = await Promise.all([servePage(temporary), launchChromium({ webgl: false })]);
try {
  const { page } = await openPage(browser, `${site.url}page.html`, { viewport: { width: 480, height: 420 } });
  for (const [folder, screens] of Object.entries(SCREENS)) {
    const id = folder.split('/')[0]!;
    if (wanted.length === 0 || wanted.includes(id)) await pictureGame(page, folder, id, screens);
  }
} finally {
  await Promise.all([browser.close(), site.close()]);
  rmSync(temporary, { recursive: true });
}
