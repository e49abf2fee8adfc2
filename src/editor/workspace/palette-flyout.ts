import * as Blockly from 'blockly/core';

const WIDTH = 256;
const SCALE = 0.675;
const MARGIN = 16;
/** The search box stands above the blocks. */
const SEARCH_HEIGHT = 46;
const TICK_SIZE = 28;
const TICK_GAP = 12;
export const TICK_CLASS = 'watch-tick';

/** Keeps what a new palette shares with the last, with what was typed in it. Drawing all again is slow. */
class ReusingInflater implements Blockly.IFlyoutInflater {
  private readonly maker: Blockly.IFlyoutInflater;
  private readonly keys = new WeakMap<Blockly.FlyoutItem, string>();
  /** What has just been taken down, by the state that it was made from. */
  private readonly spares = new Map<string | undefined, Blockly.FlyoutItem[]>();

  constructor(maker: Blockly.IFlyoutInflater) {
    this.maker = maker;
  }

  load(state: object, flyout: Blockly.IFlyout): Blockly.FlyoutItem {
    const key = JSON.stringify(state);
    const item = this.spares.get(key)?.shift() ?? this.maker.load(state, flyout);
    this.keys.set(item, key);
    return item;
  }

  disposeItem(item: Blockly.FlyoutItem): void {
    const key = this.keys.get(item);
    this.spares.set(key, [...(this.spares.get(key) ?? []), item]);
  }

  disposeSpares(): void {
    for (const item of [...this.spares.values()].flat()) this.maker.disposeItem(item);
    this.spares.clear();
  }

  gapForItem(state: object, usual: number): number {
    return this.maker.gapForItem(state, usual);
  }

  getType(): string {
    return this.maker.getType();
  }
}

export function isTick(element: unknown): element is Blockly.FlyoutButton {
  return element instanceof Blockly.FlyoutButton && element.getSvgRoot().classList.contains(TICK_CLASS);
}

/** Turns a button into a tick box. It stays a button, so that the keyboard reaches it. */
function drawTick(button: Blockly.FlyoutButton): void {
  if (button.width === TICK_SIZE) return;
  const root = button.getSvgRoot();
  button.width = button.height = TICK_SIZE;
  for (const rect of root.querySelectorAll('rect')) {
    rect.setAttribute('width', `${TICK_SIZE}`);
    rect.setAttribute('height', `${TICK_SIZE}`);
  }
  Blockly.utils.dom.createSvgElement(Blockly.utils.Svg.PATH, { d: 'M7 15l5 5 9-11' }, root);
}

/** One long column of every category, with a width and a scale that the workspace's zoom does not change. */
export class PaletteFlyout extends Blockly.VerticalFlyout {
  private isShut = false;
  private readonly reusers = new Map<string, ReusingInflater>();

  /** Gives all its room to the scripts, or takes it back. */
  setShut(isShut: boolean): void {
    this.isShut = isShut;
    this.setContainerVisible(!isShut);
    this.reflowInternal_();
  }

  override getClientRect(): Blockly.utils.Rect | null {
    return this.isShut ? null : super.getClientRect();
  }

  protected override positionAt_(width: number, height: number, x: number, y: number): void {
    this.height_ = Math.max(0, height - SEARCH_HEIGHT);
    super.positionAt_(width, this.height_, x, y + SEARCH_HEIGHT);
  }

  override getFlyoutScale(): number {
    return SCALE;
  }

  override show(items: Blockly.utils.toolbox.FlyoutDefinition | string): void {
    super.show(items);
    for (const reuser of this.reusers.values()) reuser.disposeSpares();
    this.workspace_.resizeContents();
  }

  protected override getInflaterForType(type: string): Blockly.IFlyoutInflater | null {
    const maker = super.getInflaterForType(type);
    if (maker && !this.reusers.has(type)) this.reusers.set(type, new ReusingInflater(maker));
    return this.reusers.get(type) ?? null;
  }

  protected override reflowInternal_(): void {
    this.workspace_.scale = SCALE;
    const width = this.isShut ? 0 : WIDTH;
    if (this.width_ === width) return;
    this.width_ = width;
    this.position();
    this.targetWorkspace.resizeContents();
    this.targetWorkspace.recordDragTargets();
  }

  /** A tick box stands to the left of the block that comes after it. */
  protected override layout_(contents: Blockly.FlyoutItem[]): void {
    this.workspace_.scale = SCALE;
    const moveTo = (element: Blockly.IBoundedElement, x: number, y: number): void => {
      const { left, top } = element.getBoundingRectangle();
      element.moveBy(x - left, y - top);
    };
    let y = MARGIN;
    let tick: Blockly.FlyoutButton | undefined;
    for (const element of contents.map((item) => item.getElement())) {
      const height = element.getBoundingRectangle().getHeight();
      if (isTick(element)) {
        tick = element;
        drawTick(tick);
      } else if (!tick) {
        moveTo(element, MARGIN, y);
        y += height;
      } else if (element instanceof Blockly.BlockSvg) {
        moveTo(tick, MARGIN, y + (height - TICK_SIZE) / 2);
        moveTo(element, MARGIN + TICK_SIZE + TICK_GAP, y);
        y += height;
        tick = undefined;
      }
    }
  }
}
