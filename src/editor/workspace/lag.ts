/** Where a press or a key can change blocks. */
const BLOCKLY_PARTS = '.injectionDiv, .blocklyWidgetDiv, .blocklyDropDownDiv, dialog';
const MODIFIERS = new Set(['Control', 'Meta', 'Shift', 'Alt']);
/** A menu acts a frame after its click, and Blockly tells of that a frame later. */
const FRAMES_LATE = 4;

function mayChangeBlocks(event: Event): boolean {
  // The editor's own shortcuts have taken their keys by now.
  if (event instanceof KeyboardEvent && (MODIFIERS.has(event.key) || event.defaultPrevented)) return false;
  return event.target instanceof Element && event.target.closest(BLOCKLY_PARTS) !== null;
}

/** Gives the test of whether the user may have done something that Blockly has not told of yet. */
export function watchForLag(life: AbortSignal): () => boolean {
  let framesLeft = 0;
  const countDown = (): void => {
    if (--framesLeft > 0) requestAnimationFrame(countDown);
  };
  const note = (event: Event): void => {
    if (!mayChangeBlocks(event)) return;
    if (framesLeft === 0) requestAnimationFrame(countDown);
    framesLeft = FRAMES_LATE;
  };
  for (const type of ['pointerup', 'keydown', 'input', 'focusout']) {
    document.addEventListener(type, note, { signal: life, capture: true });
  }
  return () => framesLeft > 0;
}
