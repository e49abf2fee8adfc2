import * as Blockly from 'blockly/core';
import * as english from 'blockly/msg/en';
import { defineBlocks } from './definitions.ts';
import { SlotChecker } from './dragging.ts';
import { menuEntries } from './menus.ts';
import { PaletteFlyout, ReusingInflater } from './palette-flyout.ts';
import { createTheme } from './theme.ts';

export const USUAL_SCALE = 0.75;

/** The shortcuts that work after a click as well. Arrows, letters and space then belong to the game. */
const MOUSE_SHORTCUTS = new Set(['escape', 'delete', 'copy', 'cut', 'paste', 'menu']);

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

function shareKeyboard(): void {
  const { registry } = Blockly.ShortcutRegistry;
  registry.unregister('undo');
  registry.unregister('redo');
  for (const shortcut of Object.values(registry.getRegistry())) {
    if (MOUSE_SHORTCUTS.has(shortcut.name)) continue;
    const { preconditionFn: allows } = shortcut;
    shortcut.preconditionFn = (workspace, scope) =>
      (Blockly.keyboardNavigationController.getIsActive() || workspace.isDragging()) &&
      (allows?.(workspace, scope) ?? true);
  }
}

Blockly.setLocale(english as unknown as Record<string, string>);
Blockly.FlyoutButton.TEXT_MARGIN_X = 24;
Blockly.FlyoutButton.TEXT_MARGIN_Y = 12;
Blockly.FlyoutButton.BORDER_RADIUS = 9;
Blockly.Scrollbar.scrollbarThickness = 12;
// Small hands miss by more than Blockly allows for.
Blockly.config.snapRadius = 48;
Blockly.config.connectingSnapRadius = 68;
Blockly.registry.register(Blockly.registry.Type.FLYOUT_INFLATER, 'block', ReusingInflater, true);
defineBlocks(menuEntries);
trimMenus();
shareKeyboard();
const theme = createTheme();

export function inject(container: HTMLElement): Blockly.WorkspaceSvg {
  container.addEventListener('pointerdown', () => Blockly.keyboardNavigationController.setIsActive(false), true);
  const workspace = Blockly.inject(container, {
    renderer: 'zelos',
    theme,
    toolbox: { kind: 'flyoutToolbox', contents: [] },
    plugins: { flyoutsVerticalToolbox: PaletteFlyout, connectionChecker: SlotChecker },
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
  return workspace;
}
