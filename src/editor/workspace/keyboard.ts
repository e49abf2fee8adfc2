import * as Blockly from 'blockly/core';

const navigation = Blockly.keyboardNavigationController;

/** The editor has its own, which reach beyond one sprite's scripts. */
const REPLACED_SHORTCUTS = ['undo', 'redo', 'copy', 'cut', 'paste'];
/** The shortcuts that work after a click as well. Arrows, letters and space then belong to the game. */
const MOUSE_SHORTCUTS = new Set(['escape', 'delete', 'menu']);

/** Keeps Blockly to the keys that are meant for it. */
export function shareKeyboard(): void {
  const { registry } = Blockly.ShortcutRegistry;
  for (const name of REPLACED_SHORTCUTS) registry.unregister(name);
  for (const shortcut of Object.values(registry.getRegistry())) {
    if (MOUSE_SHORTCUTS.has(shortcut.name)) continue;
    const { preconditionFn: allows } = shortcut;
    registry.unregister(shortcut.name);
    registry.register({
      ...shortcut,
      allowCollision: true,
      preconditionFn: (workspace, scope) =>
        (navigation.getIsActive() || workspace.isDragging()) && (allows?.(workspace, scope) ?? true),
    });
  }
}

/** Tells the stage, by `data-keeps-keys`, while the keys are working the blocks. */
export function watchKeyboard(container: HTMLElement): void {
  const tell = (): void => void container.toggleAttribute('data-keeps-keys', navigation.getIsActive());
  const usePointer = (): void => {
    navigation.setIsActive(false);
    tell();
  };
  container.addEventListener('focusin', tell);
  container.addEventListener('pointerdown', usePointer, true);
}

export function focusByKeyboard(node: Blockly.IFocusableNode): void {
  navigation.setIsActive(true);
  Blockly.getFocusManager().focusNode(node);
}
