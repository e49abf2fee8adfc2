import * as Blockly from 'blockly/core';
import { blockTable } from '../../../blocks/index.ts';
import { keepScripts } from '../backpack/backpack.ts';
import { breakpointsOf, toggleBreakpoint } from '../debugger/debugging.ts';
import { parcelOf } from '../edits/carrying.ts';
import { customBlocksOf, definedBy, PROTOTYPE } from '../edits/custom-blocks.ts';
import { referenceKind, resolve } from '../edits/references.ts';
import { jumpsFrom } from '../find/jumps.ts';
import { canRedo, canUndo, project, redo, target, undo } from '../state/store.ts';
import { askForText, copyAsText } from './clipboard.tsx';
import { editCustomBlock } from './custom-block-actions.tsx';
import { dataActions } from './data-actions.tsx';
import { isInPrototype } from './dragging.ts';
import { readBlock, readScript } from './from-blockly.ts';
import { showHelp } from './help.tsx';
import { text } from './messages.ts';
import { isBareName } from './vocabulary.ts';

/** What the menus ask of the workspace. */
export interface MenuActions {
  run(block: Blockly.BlockSvg): void;
  cleanUp(): void;
  addComment(at: Blockly.utils.Coordinate, blockId?: string): void;
}

interface Action {
  readonly label: string;
  readonly run: () => unknown;
  readonly disabled?: boolean;
}

type Options = (Blockly.ContextMenuRegistry.ContextMenuOption | Blockly.ContextMenuRegistry.LegacyContextMenuOption)[];

const SPACING = 48;

function optionsOf(actions: readonly Action[]): Options {
  return actions.map(({ label, run, disabled }) => ({ text: label, enabled: !disabled, callback: () => void run() }));
}

function ownActions(view: Blockly.BlockSvg): Action[] {
  const block = readBlock(view);
  const spec = blockTable.get(block.opcode);
  const code = (definedBy(block) ?? block.signature)?.code;
  const signature = customBlocksOf(target.peek()).find((each) => each.code === code);
  if (signature) return [{ label: text('edit-block'), run: () => editCustomBlock(signature) }];

  const [shape] = spec && isBareName(spec) ? Object.values(spec.inputs) : [];
  const [field] = Object.values(block.fields);
  const kind = shape && referenceKind(shape);
  const named = kind && field && resolve(project.peek(), target.peek(), kind, field);
  return kind && kind !== 'message' && named ? dataActions(kind, named) : [];
}

/** Unlike Blockly's own, this copies the blocks underneath too. */
function duplicate(block: Blockly.BlockSvg): void {
  const data = block.toCopyData(true);
  const { right, top } = block.getBoundingRectangle();
  if (data) Blockly.clipboard.paste(data, block.workspace, new Blockly.utils.Coordinate(right + SPACING, top));
}

function breakpointAction(blockId: string): Action {
  const { id } = target.peek();
  const label = text(breakpointsOf(id).includes(blockId) ? 'no-breakpoint' : 'breakpoint');
  return { label, run: () => toggleBreakpoint(id, blockId) };
}

function blockActions(clicked: Blockly.BlockSvg, actions: MenuActions): Action[] {
  if (isInPrototype(clicked)) return ownActions(clicked.getRootBlock());
  const run = { label: text('run'), run: () => actions.run(clicked) };
  const block = readBlock(clicked);
  const help = { label: text('help'), run: () => showHelp(block) };
  if (clicked.isInFlyout) return [run, ...jumpsFrom(block), ...ownActions(clicked), help];

  const { right, top } = clicked.getBoundingRectangle();
  const beside = new Blockly.utils.Coordinate(right + SPACING, top);
  const hasComment = target.peek().comments.some(({ blockId }) => blockId === clicked.id);
  const isDefinition = clicked.getChildren(false).some(({ type }) => type === PROTOTYPE);
  return [
    ...(isDefinition ? [] : [run, { label: text('duplicate'), run: () => duplicate(clicked) }]),
    ...jumpsFrom(block),
    ...ownActions(clicked),
    { label: text('add-comment'), run: () => actions.addComment(beside, clicked.id), disabled: hasComment },
    ...(clicked.previousConnection ? [breakpointAction(clicked.id)] : []),
    { label: text('copy-text'), run: () => copyAsText(clicked) },
    { label: text('keep'), run: () => keepScripts(parcelOf(target.peek(), readScript(clicked))) },
    help,
  ];
}

/** Puts our actions in the menus of a workspace and of its blocks. */
export function addContextMenus(workspace: Blockly.WorkspaceSvg, actions: MenuActions): void {
  workspace.configureContextMenu = (options, event) => {
    const { left, top } = workspace.getMetricsManager().getViewMetrics(true);
    const at =
      event instanceof PointerEvent
        ? Blockly.utils.svgMath.screenToWsCoordinates(
            workspace,
            new Blockly.utils.Coordinate(event.clientX, event.clientY),
          )
        : new Blockly.utils.Coordinate(left + SPACING, top + SPACING);
    const ours = optionsOf([
      { label: text('undo'), run: undo, disabled: !canUndo.peek() },
      { label: text('redo'), run: redo, disabled: !canRedo.peek() },
      { label: text('paste-text'), run: () => askForText(at) },
      { label: text('clean-up'), run: () => actions.cleanUp() },
      { label: text('add-comment'), run: () => actions.addComment(at) },
    ]);
    (options as Options).unshift(...ours);
  };
  Blockly.BlockSvg.prototype.customContextMenu = function (this: Blockly.BlockSvg, options) {
    options.unshift(...optionsOf(blockActions(this, actions)));
  };
}
