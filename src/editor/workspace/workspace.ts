import { computed, effect, signal, untracked } from '@preact/signals';
import * as Blockly from 'blockly/core';
import { newId } from '../edits/ids.ts';
import { changeComments } from '../edits/scripts.ts';
import { live, runtime, toggleScript, tryBlock, valueOf } from '../state/live.ts';
import { edit, onSettle, project, settle, target } from '../state/store.ts';
import { Binding } from './binding.ts';
import { addContextMenus } from './context-menus.ts';
import { makeCustomBlock } from './custom-block-actions.tsx';
import { makeData } from './data-actions.tsx';
import { readBlock } from './from-blockly.ts';
import { inject, USUAL_SCALE } from './inject.ts';
import { message } from './messages.ts';
import { Palette } from './palette.ts';

const NEW_COMMENT = { text: '', width: 260, height: 140, minimized: false };
const NEW_SCRIPT_GAP = 48;

export function isDragging(): boolean {
  return Blockly.common.getAllWorkspaces().some((each) => each instanceof Blockly.WorkspaceSvg && each.isDragging());
}

/** The palette and the scripts of the selected sprite. */
export class Workspace {
  readonly palette: Palette;
  readonly binding: Binding;
  /** What a clicked reporter gave, and where on the page to say it. */
  readonly report = signal<{ value: string; x: number; y: number } | undefined>(undefined);
  private readonly blockly: Blockly.WorkspaceSvg;
  private readonly endings: (() => void)[];

  constructor(container: HTMLElement) {
    this.blockly = inject(container);
    this.binding = new Binding(this.blockly);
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
    const resizing = new ResizeObserver(() => Blockly.svgResize(this.blockly));
    resizing.observe(container);
    this.endings = [() => resizing.disconnect(), onSettle(() => this.binding.collectAll()), ...this.follow()];
  }

  dispose(): void {
    for (const end of this.endings) end();
    this.binding.reset();
    this.blockly.dispose();
  }

  /** In by a step, out by a step, or back to the usual size. */
  zoom(step: 1 | -1 | 0): void {
    if (step === 0) this.blockly.setScale(USUAL_SCALE);
    else this.blockly.zoomCenter(step);
  }

  hidePopups(): void {
    this.report.value = undefined;
    this.blockly.hideChaff();
  }

  private follow(): (() => void)[] {
    const monitors = computed(() => live()?.monitors.all);
    let opened = runtime.peek();
    let glowing: Element[] = [];
    return [
      effect(() => {
        const scene = { project: project.value, target: target.value };
        const isAnotherProject = opened !== runtime.value;
        opened = runtime.value;
        untracked(() => {
          if (isAnotherProject) this.binding.reset();
          this.report.value = undefined;
          this.palette.show(scene);
          this.binding.show(scene.target);
        });
      }),
      monitors.subscribe(() => this.palette.showTicks()),
      effect(() => {
        const running = [...(live()?.runningScripts(target.value.id) ?? [])];
        const roots = running.flatMap((id) => this.blockly.getBlockById(id)?.getRootBlock().getSvgRoot() ?? []);
        for (const root of glowing) root.toggleAttribute('data-running', roots.includes(root as SVGGElement));
        for (const root of roots) root.toggleAttribute('data-running', true);
        glowing = roots;
      }),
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
    const made = await makeCustomBlock(at);
    const isLow = y > view.top + view.height * 0.75;
    if (made && isLow) this.binding.scrollTo({ x: view.left, y: y - view.height / 2 });
  }

  private addComment({ x, y }: { x: number; y: number }, blockId?: string): void {
    const comment = { ...NEW_COMMENT, id: newId(), x: Math.round(x), y: Math.round(y), ...(blockId && { blockId }) };
    const changes = { put: [comment], removed: [] };
    edit(message('changed-comment'), (before) => changeComments(before, target.peek().id, changes), {
      gesture: comment.id,
    });
    this.binding.comments.startTyping(comment.id);
  }
}
