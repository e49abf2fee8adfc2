import type { Page } from 'playwright-core';
import { writeSb3 } from '../../../src/project/index.ts';
import type { Bot, Hands, View } from '../../samples/bots/view.ts';
import { readFolder } from '../../support/folders.ts';

const KEY_NAMES = {
  space: 'Space',
  'left arrow': 'ArrowLeft',
  'right arrow': 'ArrowRight',
  'up arrow': 'ArrowUp',
  'down arrow': 'ArrowDown',
};

/** Runs in the page. The paused stage still draws and still takes input, so a busy machine plays the same game. */
async function stepAndLook(frames: number): Promise<View> {
  while (stage.inputs.waiting.length > 0) await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < frames; frame++) runtime.step();
  return {
    frame: runtime.clock.frame,
    seen: runtime.cast.layers
      .filter(({ visible }) => visible)
      .map(({ name, x, y, costume }) => ({ name, x, y, costume: costume.name })),
    variables: Object.fromEntries([...runtime.stage.variables.values()].map(({ name, value }) => [name, value])),
  };
}

/** Opens a folder of samples/ on the page of `staging`, for bots to play with the browser's own keyboard and mouse. */
export async function atTheKeyboard(page: Page, folder: string, framesATurn = 3) {
  const sb3 = Buffer.from(writeSb3(readFolder(`samples/${folder}`))).toString('base64');
  await page.evaluate((file) => show(file, { paused: true }), sb3);
  let held: Hands = {};
  let view: View;

  async function use(hands: Hands) {
    const [before, now] = [held.keys ?? [], hands.keys ?? []];
    for (const key of before) if (!now.includes(key)) await page.keyboard.up(KEY_NAMES[key] ?? key);
    for (const key of now) if (!before.includes(key)) await page.keyboard.down(KEY_NAMES[key] ?? key);
    if (hands.mouse && hands.down) await page.mouse.move(240 + hands.mouse.x, 180 - hands.mouse.y);
    if (Boolean(hands.down) !== Boolean(held.down)) await (hands.down ? page.mouse.down() : page.mouse.up());
    held = hands;
  }

  const game = {
    async greenFlag() {
      await use({});
      await page.getByRole('button', { name: 'Go', exact: true }).click();
      await page.evaluate(() => stage.focus());
      view = await page.evaluate(stepAndLook, framesATurn);
    },

    /** Throws if it has not happened within two minutes of play. */
    async playUntil(bot: Bot, happened: (view: View) => boolean) {
      const last = view.frame + 3600;
      while (!happened(view)) {
        if (view.frame > last) throw new Error(`It never happened: ${String(happened)}`);
        await use(bot(view));
        view = await page.evaluate(stepAndLook, framesATurn);
      }
      return view;
    },
  };
  await game.greenFlag();
  return game;
}
