import { readFile } from 'node:fs/promises';
import { decode } from 'fast-png';
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { readProject, targetsOf, writeSb3, type Project } from '../../src/project/index.ts';
import { printScripts } from '../../src/text/index.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Upload {
  name: string;
  bytes: Uint8Array | string;
}

/** `expect.poll`, with time for a busy machine. */
export function eventually<Value>(read: () => Value | Promise<Value>) {
  return expect.poll(read, { timeout: 40_000 });
}

/** Works the app as a person does, through what is on the page. */
export class Editor {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  box(name: string): Locator {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  get dialog(): Locator {
    return this.page.getByRole('dialog');
  }

  get stage(): Locator {
    return this.page.locator('.stage-view');
  }

  async ready(): Promise<void> {
    await this.page.locator('.app[aria-busy=false]:has(.code-tab[aria-busy=false]) .stage-view').waitFor();
  }

  async autosaved(): Promise<void> {
    await this.page.getByText('Saved in this browser').waitFor();
  }

  async startBlank(): Promise<void> {
    await this.button('Blank project').click();
    await this.ready();
  }

  async fromMenu(menu: string | RegExp, item: string): Promise<void> {
    await this.button(menu).click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  /** Answers the file picker that `ask` brings up. */
  async upload(ask: () => Promise<unknown>, ...files: Upload[]): Promise<void> {
    const [picker] = await Promise.all([this.page.waitForEvent('filechooser'), ask()]);
    await picker.setFiles(files.map(({ name, bytes }) => ({ name, mimeType: '', buffer: Buffer.from(bytes) })));
  }

  async drop(on: Locator, { name, bytes }: Upload): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.fromBase64(file.base64)], file.name));
        return transfer;
      },
      { name, base64: Buffer.from(bytes).toString('base64') },
    );
    await on.dispatchEvent('drop', { dataTransfer });
  }

  async chooseFile(file: Upload): Promise<void> {
    await this.button('Open a file').or(this.button('File')).waitFor();
    const isHome = await this.button('Open a file').isVisible();
    await this.upload(() => (isHome ? this.button('Open a file').click() : this.fromMenu('File', 'Open a file')), file);
  }

  async open(project: Project, name = 'Test'): Promise<void> {
    await this.chooseFile({ name: `${name}.sb3`, bytes: writeSb3(project) });
    await eventually(() => this.page.title()).toBe(`${name} – Blockstage`);
    await this.ready();
  }

  /** The file that `ask` makes the page hand over. */
  async download(ask: () => Promise<unknown>): Promise<{ name: string; bytes: Uint8Array }> {
    const [file] = await Promise.all([this.page.waitForEvent('download'), ask()]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** The words of what `act` shows for a moment only. The page itself watches, so a slow test cannot miss it. */
  async glimpse(selector: string, act: () => Promise<unknown>): Promise<string> {
    const seen = await this.page.evaluateHandle((wanted) => {
      const sighting: { words?: string } = {};
      const look = () => (sighting.words ??= document.querySelector(wanted)?.textContent);
      new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
      return sighting;
    }, selector);
    await act();
    const read = () => seen.evaluate(({ words }) => words);
    await eventually(read).toBeDefined();
    return (await read())!;
  }

  /** The project, as the file that Save gives. It must have a name already. */
  async saved(): Promise<Project> {
    return readProject((await this.download(() => this.button('Save file').click())).bytes).project;
  }

  async savedScripts(sprite?: string): Promise<string> {
    return scriptsOf(await this.saved(), sprite);
  }

  async select(sprite: string): Promise<void> {
    await this.page.getByRole('region', { name: 'Sprites' }).getByRole('button', { name: sprite, exact: true }).click();
  }

  async category(name: string): Promise<void> {
    await this.page.getByRole('navigation', { name: 'Block categories' }).getByRole('button', { name }).click();
  }

  inPalette(opcode: string): Locator {
    return this.page.locator(`.blocklyFlyout .blocklyBlockCanvas > .${opcode}`);
  }

  /** A block among the scripts. */
  block(opcode: string): Locator {
    return this.page.locator(`.blocklySvg .${opcode}`);
  }

  async paletteButton(name: string): Promise<void> {
    await this.page.locator(`.blocklyFlyoutButton[aria-label^="${name}"]`).click();
  }

  /** The top left corner of a block's own shape, and its size. */
  async shapeOf(block: Locator): Promise<Point & { width: number; height: number }> {
    return (await block.locator('> .blocklyPath').first().boundingBox())!;
  }

  /** A place near a block's corner where it can be held without touching a field. */
  async gripOf(block: Locator): Promise<Point> {
    const { x, y, height } = await this.shapeOf(block);
    return { x: x + 9, y: y + Math.min(height / 2, 24) };
  }

  async click(block: Locator, button: 'left' | 'right' = 'left'): Promise<void> {
    const { x, y } = await this.gripOf(block);
    await this.page.mouse.click(x, y, { button });
  }

  async blockMenu(block: Locator, item: string): Promise<void> {
    await this.click(block, 'right');
    await this.page.getByRole('menuitem', { name: item }).click();
    // Blockly acts a frame after its menu has closed.
    await this.nextFrame();
  }

  async drag(from: Point, to: Point): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    await mouse.move(from.x + 20, from.y);
    await mouse.move(to.x, to.y, { steps: 2 });
    await mouse.up();
    await this.nextFrame();
  }

  nextFrame(): Promise<unknown> {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  }

  /** Drags a block so that its corner lands on a point. */
  async dragBlock(block: Locator, corner: Point): Promise<void> {
    const [shape, grip] = [await this.shapeOf(block), await this.gripOf(block)];
    await this.drag(grip, { x: corner.x + grip.x - shape.x, y: corner.y + grip.y - shape.y });
  }

  /** Drags a block out of the palette, scrolling to it first. */
  async take(category: string, opcode: string, corner: Point): Promise<void> {
    await this.category(category);
    const block = this.inPalette(opcode).first();
    const isInView = async () => (await block.count()) > 0 && (await this.shapeOf(block)).y < 720;
    for (let turn = 0; turn < 20 && !(await isInView()); turn++) {
      await this.page.mouse.move(300, 400);
      await this.page.mouse.wheel(0, 400);
      await this.nextFrame();
    }
    await this.dragBlock(block, corner);
  }

  async under(block: Locator): Promise<Point> {
    const { x, y, height } = await this.shapeOf(block);
    return { x, y: y + height - 6 };
  }

  /** The mouth of a C-block. */
  async inside(block: Locator): Promise<Point> {
    const { x, y } = await this.shapeOf(block);
    return { x: x + 12, y: y + 36 };
  }

  /** Types in the first slot of a block. */
  async type(block: Locator, words: string): Promise<void> {
    await block.locator('> .blocklyShadow').first().click();
    await this.page.keyboard.type(words);
    await this.page.keyboard.press('Enter');
  }

  /** Opens a block's first menu, and gives what it offers. */
  async openMenu(block: Locator): Promise<Locator> {
    const own = block.locator('> .blocklyDropdownField');
    await ((await own.count()) > 0 ? own : block.locator('> .blocklyShadow > .blocklyDropdownField'))
      .first()
      .click({ force: true });
    const options = this.page.locator('.blocklyDropDownDiv').getByRole('option');
    await options.first().waitFor();
    return options;
  }

  async choose(block: Locator, entry: string): Promise<void> {
    await (await this.openMenu(block)).getByText(entry, { exact: true }).click();
  }

  /** Types in the dialog's first box and accepts it. */
  async answer(words: string): Promise<void> {
    await this.dialog.getByRole('textbox').first().fill(words);
    await this.page.keyboard.press('Enter');
    await this.dialog.waitFor({ state: 'detached' });
  }

  /** The middle of all that is drawn on a white stage, in the screen's pixels from its left. */
  async inkMiddle(): Promise<number> {
    const { data, width, height, channels } = decode(
      await this.page.screenshot({ clip: (await this.stage.boundingBox())! }),
    );
    const columns: number[] = [];
    // The rounded corners show the page behind.
    for (let y = 12; y < height - 12; y++) {
      for (let x = 0; x < width; x++) if (data[(y * width + x) * channels + 1]! < 200) columns.push(x);
    }
    return columns.reduce((sum, x) => sum + x, 0) / columns.length;
  }
}

/** A sprite's scripts as text. */
export function scriptsOf(project: Project, sprite = project.sprites[0]!.name): string {
  const target = targetsOf(project).find(({ name }) => name === sprite)!;
  return printScripts(project, target).trim();
}
