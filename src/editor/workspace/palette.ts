import { signal } from '@preact/signals';
import * as Blockly from 'blockly/core';
import { blockTable, categories, shownBlock, shownCategory } from '../../../blocks/index.ts';
import type { Category } from '../../compiler/index.ts';
import type { Monitor } from '../../project/index.ts';
import { nameOf, showMonitor } from '../controls/actions.tsx';
import { monitorFor } from '../edits/monitors.ts';
import { alike } from '../edits/sharing.ts';
import { hasWords, wordsOf } from '../find/words.ts';
import { runtime } from '../state/live.ts';
import { project, target } from '../state/store.ts';
import type { Scene } from './choices.ts';
import { readBlock } from './from-blockly.ts';
import { focusByKeyboard } from './keyboard.ts';
import { text } from './messages.ts';
import { basisOf, paletteOf, type Maker, type PaletteEntry } from './palette-contents.ts';
import { isTick, TICK_CLASS, type PaletteFlyout } from './palette-flyout.ts';
import { quietly } from './quietly.ts';
import { blockState } from './to-blockly.ts';

type Item = Blockly.utils.toolbox.FlyoutItemInfo;

const HEADING_CLASS = 'palette-heading';
const BLOCK_GAP = 12;
const GROUP_GAP = 36;
/** Room above a heading that is scrolled to, in pixels. */
const HEADROOM = 10;
const MOST_FOUND = 24;
/** About the height of a block with the gap under it. */
const ROW = 60;
/** How far beyond its view a palette that is being scrolled is drawn, in pixels. */
const REACH = 300;
const FEWEST_DRAWN = 2;

const rowsIn = (height: number): number => FEWEST_DRAWN + Math.ceil(height / ROW);
const gap = (size: number): Item => ({ kind: 'sep', gap: size });
const label = (words: string, cssClass: string): Item =>
  ({ kind: 'label', text: words, 'web-class': cssClass }) as Item;

function makerName(makes: Maker): string {
  return makes === 'block' ? text('make-block') : text('make', { kind: makes });
}

function itemsOf(entry: PaletteEntry): Item[] {
  if (entry.kind === 'gap') return [gap(GROUP_GAP)];
  if (entry.kind === 'maker') {
    return [{ kind: 'button', text: makerName(entry.makes), callbackkey: entry.makes }, gap(BLOCK_GAP + 4)];
  }
  const tick = { kind: 'button', text: '', callbackkey: TICK_CLASS, 'web-class': TICK_CLASS };
  return [...(entry.watchable ? [tick] : []), { kind: 'block', ...blockState(entry.block) }, gap(BLOCK_GAP)];
}

/** The first `count` entries of a category, and about the room that the others will take. */
function drawerItems(category: Category, entries: readonly PaletteEntry[], count: number): Item[] {
  const items = entries.slice(0, count).flatMap(itemsOf);
  const room = count < entries.length ? [gap(ROW * (entries.length - count))] : [];
  const body =
    entries.length > 0 ? [...items, ...room] : [label(text('no-stage-blocks'), 'palette-note'), gap(GROUP_GAP)];
  return [label(shownCategory(category), HEADING_CLASS), gap(BLOCK_GAP), ...body];
}

/** The blocks whose wording has every word of the query, and after them those whose help, category or English has. */
function foundItems(query: string, scene: Scene): Item[] {
  const offers = categories.flatMap((category) =>
    paletteOf(category, scene).flatMap((entry) => {
      if (entry.kind === 'gap') return [];
      const words = entry.kind === 'block' ? wordsOf(entry.block) : makerName(entry.makes);
      const spec = entry.kind === 'block' ? blockTable.get(entry.block.opcode) : undefined;
      const more = spec ? `${shownBlock(spec).help} ${spec.text.replaceAll(/\[\w+\]/g, '')}` : '';
      return { entry, words, about: `${words} ${shownCategory(category)} ${more}` };
    }),
  );
  const found = new Set([
    ...offers.filter(({ words }) => words.toLowerCase() === query.toLowerCase()),
    ...offers.filter(({ words }) => words.toLowerCase().startsWith(query.toLowerCase())),
    ...offers.filter(({ words }) => hasWords(words, query)),
    ...offers.filter(({ about }) => hasWords(about, query)),
  ]);
  const items = [...found].slice(0, MOST_FOUND).flatMap(({ entry }) => itemsOf(entry));
  return items.length > 0 ? items : [label(text('no-such-block'), 'palette-note')];
}

/** The blocks on offer to the selected sprite. */
export class Palette {
  /** The category at the top of the palette. */
  readonly current = signal(categories[0]);
  /** What is typed in the search box. */
  readonly query = signal('');
  readonly workspace: Blockly.WorkspaceSvg;
  readonly flyout: PaletteFlyout;
  private entries: readonly (readonly PaletteEntry[])[] = [];
  /** How many entries are drawn, by the index of their category. Drawing is slow, so it waits for the view. */
  private readonly drawn = new Map<number, number>();
  private items: Item[] = [];
  private wanted: { scene: Scene; query: string } | undefined;
  private basis: unknown;
  /** Where a click on a category left the palette. The last ones cannot reach the top. */
  private jumpedTo: number | undefined;

  constructor(main: Blockly.WorkspaceSvg, make: (what: Maker) => unknown) {
    this.flyout = main.getFlyout() as PaletteFlyout;
    this.workspace = this.flyout.getWorkspace();
    for (const what of ['variable', 'list', 'block'] as const) main.registerButtonCallback(what, () => make(what));
    main.registerButtonCallback(TICK_CLASS, (tick) => {
      const monitor = this.monitorBeside(tick);
      if (monitor) showMonitor(monitor, !isShown(monitor));
    });
    this.workspace.addChangeListener((event) => {
      if (event instanceof Blockly.Events.ViewportChange) this.followScroll();
      else if (event instanceof Blockly.Events.BlockChange) this.showTicks();
    });
  }

  show(scene: Scene, query: string): void {
    const basis = [query, ...basisOf(scene)];
    this.wanted = { scene, query };
    if (alike(basis, this.basis)) return;
    this.basis = basis;
    if (query) this.drawn.clear();
    this.entries = categories.map((category) => paletteOf(category, scene));
    // Nothing is laid out yet, and filling the palette twice is slow.
    if (this.items.length === 0) this.drawn.set(0, rowsIn(this.flyout.getHeight() / this.flyout.getFlyoutScale()));
    this.draw();
    this.drawNearView();
  }

  /** Draws what is missing in the view, and within `reach` of it. */
  drawNearView(reach = 0): void {
    const tops = this.tops();
    const rowPixels = ROW * this.workspace.scale;
    const top = -this.workspace.scrollY - reach;
    const bottom = -this.workspace.scrollY + this.flyout.getHeight() + reach;
    let isMissing = false;
    for (const [index, start] of tops.entries()) {
      const [count, all, end] = [this.drawn.get(index) ?? 0, this.entries[index]?.length ?? 0, tops[index + 1]];
      const drawnTo = end === undefined ? start : end - (all - count) * rowPixels;
      if (count >= all || drawnTo > bottom || (end ?? Infinity) <= top + 1) continue;
      const wanted = count + rowsIn((bottom - drawnTo) / this.workspace.scale);
      // The scrollbar ends where the drawn blocks do, so the last category is drawn whole.
      this.drawn.set(index, end === undefined || wanted >= all ? Infinity : wanted);
      isMissing = true;
    }
    if (!isMissing) return;
    this.draw();
    // They may have turned out shorter than was thought.
    this.drawNearView(reach);
  }

  private draw(): void {
    if (!this.wanted) return;
    const { scene, query } = this.wanted;
    const items = query
      ? foundItems(query, scene)
      : categories.flatMap((category, index) =>
          drawerItems(category, this.entries[index]!, this.drawn.get(index) ?? 0),
        );
    if (!alike(items, this.items)) this.fill(items);
    this.showTicks();
  }

  private fill(items: Item[]): void {
    this.items = items;
    const index = Math.max(0, categories.indexOf(this.current.peek()!));
    const before = this.tops()[index];
    const offset = before === undefined ? 0 : -this.workspace.scrollY - before;
    const focused = Blockly.getFocusManager().getFocusedNode();
    // Blockly writes on the items that it is given.
    quietly(() => this.flyout.show(items.map((item) => ({ ...item }))));
    // Blockly has each block own its connections, which are not on the page.
    for (const owner of this.workspace.getCanvas().querySelectorAll('[aria-owns]')) owner.removeAttribute('aria-owns');
    // The shapes of slots and connections are no options of the list.
    for (const shape of this.workspace.getCanvas().querySelectorAll('.blocklyShadow > .blocklyPath, [role=figure]'))
      shape.ariaHidden = 'true';
    const isKeyboardHere = Blockly.keyboardNavigationController.getIsActive() && this.elements().includes(focused);
    if (focused && isKeyboardHere) focusByKeyboard(focused);
    const after = this.tops()[index];
    this.scrollTo(after === undefined ? 0 : after + offset);
  }

  jumpTo(category: Category): void {
    this.query.value = '';
    this.current.value = category;
    const arrive = (): void => this.scrollTo(this.tops()[categories.indexOf(category)] ?? 0);
    arrive();
    this.drawNearView();
    // The palette may have been too short to scroll so far.
    arrive();
    this.drawNearView();
  }

  /** Gives the keyboard to the first block or button in view. */
  focusFirst(): Blockly.BlockSvg | Blockly.FlyoutButton | undefined {
    this.drawNearView(REACH);
    const top = -this.workspace.scrollY / this.workspace.scale;
    const first = this.elements()
      .filter((each) => each instanceof Blockly.BlockSvg || each instanceof Blockly.FlyoutButton)
      .filter(
        (each) =>
          each instanceof Blockly.BlockSvg || !(each.isLabel() || each.getSvgRoot().classList.contains(TICK_CLASS)),
      )
      .find((each) => each.getBoundingRectangle().top >= top);
    if (first) focusByKeyboard(first);
    return first;
  }

  showTicks(): void {
    for (const tick of this.elements().filter(isTick)) {
      const monitor = this.monitorBeside(tick);
      const shown = monitor !== undefined && isShown(monitor);
      const root = tick.getSvgRoot();
      root.toggleAttribute('data-ticked', shown);
      root.setAttribute('aria-label', text(shown ? 'watched' : 'watch', { name: monitor ? nameOf(monitor) : '' }));
    }
  }

  private elements(): unknown[] {
    return this.flyout.getContents().map((item) => item.getElement());
  }

  private monitorBeside(tick: Blockly.FlyoutButton): Monitor | undefined {
    const elements = this.elements();
    const block = elements.slice(elements.indexOf(tick)).find((element) => element instanceof Blockly.BlockSvg);
    return block && monitorFor(project.peek(), target.peek(), readBlock(block));
  }

  /** How far down each category starts, in pixels. */
  private tops(): number[] {
    return this.elements()
      .filter((element) => element instanceof Blockly.FlyoutButton)
      .filter((button) => button.getSvgRoot().classList.contains(HEADING_CLASS))
      .map((heading) => Math.max(0, Math.floor(heading.getPosition().y * this.workspace.scale - HEADROOM)));
  }

  private scrollTo(top: number): void {
    this.workspace.scrollbar?.setY(top);
    this.jumpedTo = this.workspace.scrollY;
  }

  private followScroll(): void {
    if (this.workspace.scrollY === this.jumpedTo || this.query.peek()) return;
    const scrolled = HEADROOM - this.workspace.scrollY;
    const index = this.tops().findLastIndex((top) => top <= scrolled);
    this.current.value = categories[Math.max(0, index)];
    this.drawNearView(REACH);
  }
}

function isShown({ id }: Monitor): boolean {
  return runtime.peek()?.monitors.all.some((monitor) => monitor.id === id && monitor.visible) ?? false;
}
