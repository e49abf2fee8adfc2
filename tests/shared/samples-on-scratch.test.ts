import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeSb3 } from '../../src/project/index.ts';
import { clicker } from '../samples/bots/clicker.ts';
import { catcher } from '../samples/bots/fruit-bowl.ts';
import { picker } from '../samples/bots/fruit-catching.ts';
import { player } from '../samples/bots/garbage-boy.ts';
import { collector } from '../samples/bots/item-collection.ts';
import type { Bot, Hands, View } from '../samples/bots/view.ts';
import { survivor } from '../samples/bots/zombie-apocalypse.ts';
import { SOLUTIONS } from '../samples/solutions.ts';
import { readFolder } from '../support/folders.ts';
import { IN_PAGE, openOneVm } from './scratch/peer.ts';

const reaches = (variable: string, goal: number) => (view: View) => Number(view.variables[variable]) >= goal;

/** Who plays each game, and how far they must get. A new sample needs a line here. */
const PLAYS: Record<string, () => [Bot, (view: View) => boolean]> = {
  'fruit-bowl': () => [catcher, reaches('Score', 14)],
  'fruit-catching': () => [picker, reaches('Score', 20)],
  'garbage-boy': () => [player(), ({ variables }) => variables['litter left'] === 3],
  'item-collection': () => [collector, reaches('Gems', 3)],
  'object-clicker': () => [clicker('Start', 'Object'), reaches('score', 6)],
  'zombie-apocalypse': () => [survivor, reaches('Kills', 6)],
};

/** Runs in the peer's page: uses the hands for three frames, and looks. */
async function takeTurn({ keys = [], mouse: pointer, down = false }: Hands): Promise<View> {
  for (const name of window.held ?? []) if (!keys.includes(name)) key(name, false);
  for (const name of keys) if (!window.held?.includes(name)) key(name, true);
  window.held = keys;
  window.aim = pointer ?? window.aim ?? { x: 0, y: 0 };
  mouse(aim.x, aim.y, down);
  await step(3);
  const shown = vm.runtime.executableTargets.filter(({ isStage, visible }) => visible && !isStage);
  return {
    frame,
    seen: shown.map((each) => ({ name: each.getName(), x: each.x, y: each.y, costume: each.getCurrentCostume().name })),
    variables: state().variables,
  };
}

/** Runs in the peer's page. Loading into the same VM saves seconds over starting a new one. */
async function loadAndStart(base64: string): Promise<void> {
  await vm.loadProject(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)).buffer);
  await costumesDecoded(vm.renderer);
  log.length = 0;
  vm.greenFlag();
}

let scratch;
let page: Page;
beforeAll(async () => {
  scratch = await openOneVm();
  page = scratch.page;
  await page.addScriptTag({ path: IN_PAGE });
  await page.evaluate('limitTurns(30)');
});
afterAll(() => scratch.close());

test.each(SOLUTIONS)('%s opens on Scratch, and a bot can play it there', async (folder) => {
  const [bot, hasGotThere] = PLAYS[folder.split('/')[0]]();
  await page.evaluate(loadAndStart, Buffer.from(writeSb3(readFolder(`samples/${folder}`))).toString('base64'));
  let view = await page.evaluate(takeTurn, {});
  expect(hasGotThere(view)).toBe(false);
  const last = view.frame + 1200;
  while (!hasGotThere(view) && view.frame < last) view = await page.evaluate(takeTurn, bot(view));
  expect(hasGotThere(view), JSON.stringify(view.variables)).toBe(true);
  expect(await page.evaluate(`log.some(({ type }) => type === 'sound')`)).toBe(true);
});
