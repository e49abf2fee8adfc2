import { signal } from '@preact/signals';
import * as Blockly from 'blockly/core';
import type { Message } from '../../messages/index.ts';
import type { Block, Comment, Target } from '../../project/index.ts';
import { distanceBetween, type Point } from '../edits/places.ts';
import { changeComments, changeScripts, type Changes } from '../edits/scripts.ts';
import { targetOf } from '../edits/targets.ts';
import { nextTask, spareTime } from '../state/spare-time.ts';
import { edit, project } from '../state/store.ts';
import { CommentsView } from './comments-view.ts';
import { watchForLag } from './lag.ts';
import { message } from './messages.ts';
import { ScriptsView } from './scripts-view.ts';

/** How long scripts are drawn for before the page gets a turn. */
const SLICE_MS = 80;
/** The same for those out of view, which nobody is waiting for. */
const SPARE_SLICE_MS = 10;
/** Every block on the page slows every edit, so a sprite with more than this is drawn only near the view. */
const FEW_BLOCKS = 130;
const REACH = 200;
const MARGIN = 32;
const SCREEN_HEIGHT = 600;

/** Leaves out shadows. */
function countOf(stack: readonly Block[]): number {
  let count = stack.length;
  for (const { inputs } of stack) for (const { blocks } of Object.values(inputs)) count += countOf(blocks);
  return count;
}

/** How many blocks an edit took away. */
function blocksLost(before: Target, after: Target): number {
  const count = (these: Target, others: Target): number =>
    these.scripts.reduce((sum, script) => sum + (others.scripts.includes(script) ? 0 : countOf(script.blocks)), 0);
  return count(before, after) - count(after, before);
}

function describe(
  lost: number,
  changedScripts: boolean,
  comments: Changes<Comment>,
): { label: Message; isLoss: boolean } {
  if (lost > 0) return { label: message('deleted-blocks', { count: lost }), isLoss: true };
  if (comments.removed.length > 0) return { label: message('deleted-comment'), isLoss: true };
  return { label: message(changedScripts ? 'changed-blocks' : 'changed-comment'), isLoss: false };
}

/** Ties a workspace to one target of the project: draws what the project says, and edits it as the user works. */
export class Binding {
  /** Some of what is in view is still to be drawn. */
  readonly isDrawing = signal(false);
  /** Counts the times that scripts were drawn, since marks on the old ones are gone then. */
  readonly drawings = signal(0);
  readonly comments: CommentsView;
  private readonly workspace: Blockly.WorkspaceSvg;
  private readonly scripts: ScriptsView;
  private readonly mayLag: () => boolean;
  private shown: Target | undefined;
  /** The top left of the view, for each target that has been shown. */
  private corners = new Map<string, Point>();
  private gesture: string | undefined;
  private isCollectQueued = false;
  /** The drawing that is to go on in a later task. */
  private next: (() => void) | undefined;

  constructor(workspace: Blockly.WorkspaceSvg, life: AbortSignal) {
    this.mayLag = watchForLag(life);
    this.workspace = workspace;
    this.scripts = new ScriptsView(workspace);
    this.comments = new CommentsView(workspace);
    workspace.addChangeListener((event) => this.hear(event));
  }

  /** Forgets the project, for another to be shown. */
  reset(): void {
    this.next = undefined;
    this.scripts.clear();
    this.comments.show([]);
    this.corners = new Map();
    this.shown = undefined;
  }

  show(target: Target): void {
    const { shown, workspace } = this;
    const isAnother = shown?.id !== target.id;
    if (!isAnother && shown.scripts === target.scripts && shown.comments === target.comments) return;
    this.shown = target;
    if (isAnother) {
      workspace.cancelCurrentGesture();
      workspace.hideChaff();
      const { scrollX, scrollY, scale } = workspace;
      if (shown) this.corners.set(shown.id, { x: -scrollX / scale, y: -scrollY / scale });
      this.scripts.clear();
      this.comments.show([]);
    }
    this.scripts.show(target.scripts);
    this.comments.show(target.comments);
    if (isAnother) this.scrollTo(this.corners.get(target.id) ?? cornerOf(target));
    this.drawSome();
  }

  /** Whether every script is drawn, and not only those near the view. */
  get isComplete(): boolean {
    return this.scripts.isComplete;
  }

  scrollTo({ x, y }: Point): void {
    this.workspace.resizeContents();
    this.workspace.scroll(-x * this.workspace.scale, -y * this.workspace.scale);
  }

  /** A block or comment, drawn now if it was still to be, and scrolled to if it is out of view. */
  bringIntoView(id: string): Blockly.BlockSvg | Blockly.comments.RenderedWorkspaceComment | undefined {
    const { workspace } = this;
    this.scripts.drawAround(id);
    this.comments.draw();
    this.drawSome();
    const found = workspace.getBlockById(id) ?? workspace.getCommentById(id);
    if (!found) return undefined;
    Blockly.renderManagement.triggerQueuedRenders();
    const { x, y } = found.getRelativeToSurfaceXY();
    const { left, top, width, height } = workspace.getMetricsManager().getViewMetrics(true);
    const isInView = x >= left && x < left + width / 2 && y >= top && y < top + height * 0.8;
    if (!isInView) this.scrollTo({ x: x - 2 * MARGIN, y: y - height / 4 });
    return found;
  }

  /** Lines the scripts up in one column. */
  cleanUp(): void {
    this.draw(Infinity, Infinity);
    this.comments.draw();
    this.workspace.cleanUp();
    this.scrollTo({ x: -MARGIN, y: -MARGIN });
  }

  /** Edits the project with all that has been done, without waiting for Blockly to tell of it. */
  collectAll(): void {
    if (this.mayLag()) this.scripts.touchAll();
    this.collect();
  }

  /** Nothing is drawn meanwhile, since a drag goes by the connections that there were when it began. */
  private get isCarrying(): boolean {
    return this.workspace.isDragging() && this.workspace.getInjectionDiv().querySelector('.blocklyDragging') !== null;
  }

  /** Draws what is in view, and then the rest. The keyboard goes from block to block, so it needs them all. */
  private drawSome(): void {
    if (this.isCarrying) return;
    const isDone = this.draw(Blockly.keyboardNavigationController.getIsActive() ? Infinity : 0, SLICE_MS);
    this.isDrawing.value = !isDone;
    if (isDone) this.goOn(spareTime(), () => this.drawAhead());
    else this.goOn(nextTask(), () => this.drawSome());
  }

  private drawAhead(): void {
    if (this.isCarrying) return;
    const count = (this.shown?.scripts ?? []).reduce((sum, { blocks }) => sum + countOf(blocks), 0);
    const hasScripts = this.scripts.isComplete || this.draw(count > FEW_BLOCKS ? REACH : Infinity, SPARE_SLICE_MS);
    if (hasScripts && this.comments.isComplete) return;
    if (hasScripts) this.comments.drawAnother();
    this.goOn(spareTime(), () => this.drawAhead());
  }

  /** Takes the place of whatever was to go on. */
  private goOn(when: Promise<unknown>, next: () => void): void {
    this.next = next;
    void when.then(() => this.next === next && next());
  }

  /** Gives whether all the scripts within `reach` of the view are drawn. */
  private draw(reach: number, milliseconds: number): boolean {
    const { left, top, width, height } = this.workspace.getMetricsManager().getViewMetrics(true);
    const view = { left, top, right: left + width, bottom: top + height };
    const pinned = this.shown?.comments.flatMap(({ blockId }) => blockId ?? []) ?? [];
    const isDone = this.scripts.draw(view, reach, milliseconds, pinned);
    this.comments.draw((area) => distanceBetween(area, view) === 0);
    this.drawings.value = this.drawings.peek() + 1;
    return isDone;
  }

  private hear(event: Blockly.Events.Abstract): void {
    const isDrag = event instanceof Blockly.Events.BlockDrag;
    if (isDrag) this.followDrag();
    const hasMoved = event instanceof Blockly.Events.ViewportChange || event instanceof Blockly.Events.Selected;
    if ((hasMoved || isDrag) && !(this.scripts.isComplete && this.comments.isComplete)) this.drawSome();
    if (event.isUiEvent && !isDrag) return;
    if (event instanceof Blockly.Events.BlockBase) this.scripts.touch(event.blockId);
    if (event instanceof Blockly.Events.BlockMove) this.scripts.touch(event.oldParentId);
    this.gesture ||= event instanceof Blockly.Events.CommentChange ? event.commentId : event.group;
    // Blockly tells of several events at a time.
    if (this.isCollectQueued) return;
    this.isCollectQueued = true;
    queueMicrotask(() => {
      this.isCollectQueued = false;
      this.collect();
    });
  }

  private followDrag(): void {
    if (!this.workspace.isDragging()) return;
    this.comments.follow();
    requestAnimationFrame(() => this.followDrag());
  }

  private collect(): void {
    if (!this.shown || this.workspace.isDragging()) return;
    const { id } = this.shown;
    const { gesture } = this;
    this.gesture = undefined;
    const scripts = this.scripts.takeChanges();
    const comments = this.comments.takeChanges();
    const changedScripts = scripts.put.length + scripts.removed.length > 0;
    if (!changedScripts && comments.put.length + comments.removed.length === 0) return;

    const before = project.peek();
    const after = changeScripts(changeComments(before, id, comments), id, scripts);
    const { label, isLoss } = describe(blocksLost(targetOf(before, id), targetOf(after, id)), changedScripts, comments);
    edit(label, () => after, { gesture, offerUndo: isLoss });
  }
}

/** Where to look first: at the top left of everything. */
function cornerOf({ scripts, comments }: Target): Point {
  const things = [...scripts, ...comments];
  if (things.length === 0) return { x: 0, y: 0 };
  const top = Math.min(...things.map(({ y }) => y));
  const screenful = things.filter(({ y }) => y < top + SCREEN_HEIGHT);
  return { x: Math.min(...screenful.map(({ x }) => x)) - MARGIN, y: top - MARGIN };
}
