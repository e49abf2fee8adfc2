import * as Blockly from 'blockly/core';
import { theme } from '../../ui/index.ts';
import { bumpWhatIsDropped } from './bumping.ts';
import { CarryingDragger } from './carrying-dragger.ts';
import { defineBlocks } from './definitions.ts';
import { SlotChecker } from './dragging.ts';
import { shareKeyboard, watchKeyboard } from './keyboard.ts';
import { menuEntries } from './menus.ts';
import { PaletteFlyout } from './palette-flyout.ts';
import { raiseSparingly } from './raising.ts';
import { blockTheme } from './theme.ts';

export const USUAL_SCALE = 0.75;

function trimMenus(): void {
  const { registry } = Blockly.ContextMenuRegistry;
  Blockly.ContextMenuItems.registerCommentDelete();
  const unwanted = [
    'undoWorkspace',
    'redoWorkspace',
    'cleanWorkspace',
    'workspaceDelete',
    'blockDuplicate',
    'blockInline',
  ];
  for (const id of unwanted) registry.unregister(id);
}

Blockly.FlyoutButton.TEXT_MARGIN_X = 24;
Blockly.FlyoutButton.TEXT_MARGIN_Y = 12;
Blockly.FlyoutButton.BORDER_RADIUS = 9;
Blockly.Scrollbar.scrollbarThickness = 12;
// Small hands miss by more than Blockly allows for.
Blockly.config.snapRadius = 48;
Blockly.config.connectingSnapRadius = 68;
// Measuring a word makes the browser work out the page's styles, and the blocks' font never changes.
Blockly.utils.dom.startTextWidthCache();
defineBlocks(menuEntries);
trimMenus();
shareKeyboard();
raiseSparingly();

export function inject(container: HTMLElement): Blockly.WorkspaceSvg {
  watchKeyboard(container);
  const workspace = Blockly.inject(container, {
    renderer: 'zelos',
    theme: blockTheme(theme.peek()),
    toolbox: { kind: 'flyoutToolbox', contents: [] },
    plugins: { flyoutsVerticalToolbox: PaletteFlyout, connectionChecker: SlotChecker, blockDragger: CarryingDragger },
    grid: { spacing: 40, length: 2, colour: '#d3d3e6' },
    move: { scrollbars: true, drag: true, wheel: true },
    zoom: { wheel: true, pinch: true, startScale: USUAL_SCALE, minScale: 0.3, maxScale: 2, scaleSpeed: 1.15 },
    // Blockly would fetch its pictures from its makers' site. The few that show are replaced with our own.
    media: 'data:,',
    sounds: false,
    trashcan: false,
    comments: false,
    collapse: false,
    disable: false,
    modalInputs: false,
  });
  workspace.MAX_UNDO = 0;
  bumpWhatIsDropped(workspace);
  return workspace;
}
