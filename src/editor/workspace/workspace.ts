import { computed, effect, signal, untracked } from '@preact/signals';
import * as Blockly from 'blockly/core';
import { newId } from '../edits/ids.ts';
import { freePlace, type Point } from '../edits/places.ts';
import { changeComments } from '../edits/scripts.ts';
import { theme } from '../../ui/index.ts';
import { drawer } from '../state/drawer.ts';
import { live, runtime, toggleScript, tryBlock, valueOf } from '../state/live.ts';
import { edit, onSettle, project, settle, target } from '../state/store.ts';
import { Binding } from './binding.ts';
import { listenToClipboard } from './clipboard.tsx';
import { addContextMenus } from './context-menus.ts';
import { makeCustomBlock } from './custom-block-actions.tsx';
import { makeData } from './data-actions.tsx';
import { readBlock } from './from-blockly.ts';
import { inject, USUAL_SCALE } from './inject.ts';
import { focusByKeyboard } from './keyboard.ts';
import { showMarks } from './marks.ts';
import { message } from './messages.ts';
import { Palette } from './palette.ts';
import { blockTheme } from './theme.ts';

const NEW_COMMENT = { text: '', width: 260, height: 140, minimized: false };
const NEW_SCRIPT_GAP = 48;

export function isDragging(): boolean {
  return Blockly.common.getAllWorkspaces().some((each) => each instanceof Blockly.WorkspaceSvg && each.isDragging());
}

/** The workspace, while it is on the page. */
export const openWorkspace = signal<Workspace | undefined>(undefined);

/** The palette and the scripts of the selected sprite. */
export class Workspace {
  readonly palette: Palette;
  readonly binding: Binding;
  /** What a clicked reporter gave, and where on the page to say it. */
  readonly report = signal<{ value: string; x: number; y: number } | undefined>(undefined);
  private readonly blockly: Blockly.WorkspaceSvg;
  private readonly life = new AbortController();
  private readonly endings: (() => void)[];

  constructor(container: HTMLElement) {
    this.blockly = inject(container);
    this.binding = new Binding(this.blockly, this.life.signal);
    listenToClipboard(this.blockly, this.life.signal);
    this.palette = new Palette(this.blockly, (what) => (what === 'block' ? this.makeBlock() : makeData(what)));
    addContextMenus(this.blockly, {
      run: (block) => this.run(block),
      cleanUp: () => this.binding.cleanUp(),
      addComment: (at, blockId) => this.addComment(at, blockId),
    });
    for (const each of [this.blockly, this.palette.workspace]) {
      each.addChangeListener((event) => {
        const block = event instanceof Blockly.Events.Click && event.blockId && each.getBlockById(event.blockId);
        if (block) this.run(block);
      });
    }
    const resizing = new ResizeObserver(() => {
      Blockly.svgResize(this.blockly);
      this.palette.drawNearView();
    });
    resizing.observe(container);
    this.endings = [
      () => resizing.disconnect(),
      onSettle(() => this.binding.collectAll()),
      ...this.follow(),
      ...showMarks(this.blockly, this.binding),
    ];
  }

  dispose(): void {
    this.life.abort();
    for (const end of this.endings) end();
    this.binding.reset();
    this.blockly.dispose();
  }

  /** In by a step, out by a step, or back to the usual size. */
  zoom(step: 1 | -1 | 0): void {
    if (step === 0) this.blockly.setScale(USUAL_SCALE);
    else this.blockly.zoomCenter(step);
  }

  /** Gives the keyboard to the block that last had it, or to the first script. */
  focus(): void {
    const [first] = this.blockly.getTopBlocks(true);
    const last = this.blockly.getSvgGroup().querySelector('.blocklyPassiveFocus');
    focusByKeyboard((last && this.blockly.lookUpFocusableNode(last.id)) ?? first ?? this.blockly);
  }

  /** The scripts keep their place against the left edge of their own room. */
  private showPalette(isShown: boolean): void {
    const { scrollX, scrollY } = this.blockly;
    this.palette.flyout.setShut(!isShown);
    this.blockly.resize();
    this.blockly.scroll(scrollX, scrollY);
  }

  hidePopups(): void {
    this.report.value = undefined;
    this.blockly.hideChaff();
  }

  private follow(): (() => void)[] {
    const monitors = computed(() => live()?.monitors.all);
    let opened = runtime.peek();

    return [
      effect(() => {
        const scene = { project: project.value, target: target.value };
        const query = this.palette.query.value.trim();
        const isAnotherProject = opened !== runtime.value;
        opened = runtime.value;
        untracked(() => {
          if (isAnotherProject) this.binding.reset();
          this.report.value = undefined;
          this.palette.show(scene, query);
          this.binding.show(scene.target);
        });
      }),
      effect(() => {
        const wanted = blockTheme(theme.value);
        if (wanted !== this.blockly.getTheme()) this.blockly.setTheme(wanted);
      }),
      monitors.subscribe(() => this.palette.showTicks()),
      drawer.subscribe((shown) => this.showPalette(shown === 'palette')),
    ];
  }

  private run(clicked: Blockly.BlockSvg): void {
    const top = clicked.getRootBlock();
    if (top.outputConnection) {
      settle();
      const box = top.getSvgRoot().getBoundingClientRect();
      this.report.value = { value: String(valueOf(readBlock(top))), x: box.left + box.width / 2, y: box.bottom };
    } else if (!top.isInFlyout) toggleScript(top.id);
    else if (top.previousConnection) tryBlock(readBlock(top));
  }

  private async makeBlock(): Promise<void> {
    const view = this.blockly.getMetricsManager().getViewMetrics(true);
    const boxes = this.blockly.getTopBlocks(false).map((block) => block.getBoundingRectangle());
    const inColumn = boxes.filter(({ left, right }) => right > view.left && left < view.left + view.width);
    const y = Math.max(view.top, ...inColumn.map(({ bottom }) => bottom)) + NEW_SCRIPT_GAP;
    const at = { x: Math.round(view.left + NEW_SCRIPT_GAP), y: Math.round(y) };
    const made = await makeCustomBlock(this.binding.isComplete ? at : freePlace(target.peek()));
    if (made) this.binding.bringIntoView(made);
  }

  private addComment({ x, y }: Point, blockId?: string): void {
    const comment = { ...NEW_COMMENT, id: newId(), x: Math.round(x), y: Math.round(y), ...(blockId && { blockId }) };
    const changes = { put: [comment], removed: [] };
    edit(message('changed-comment'), (before) => changeComments(before, target.peek().id, changes), {
      gesture: comment.id,
    });
    this.binding.comments.startTyping(comment.id);
  }
}
