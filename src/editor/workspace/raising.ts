import * as Blockly from 'blockly/core';

/** Blockly raises a block or a notch a frame late, by moving its neighbours. One that has the focus by then loses it. */
function keepingFocus(raise: () => void): void {
  let focused: Element | null = null;
  requestAnimationFrame(() => (focused = document.activeElement));
  raise();
  requestAnimationFrame(() => {
    const isLost = document.activeElement === document.body;
    if (isLost && focused instanceof SVGElement) focused.focus({ preventScroll: true });
  });
}

function overlapsAnother(script: Blockly.BlockSvg): boolean {
  const box = script.getBoundingRectangle();
  return script.workspace
    .getTopBoundedElements()
    .some((other) => other !== script && other.getBoundingRectangle().intersects(box));
}

/** Whatever is moved must be laid out anew, so only a whole script is raised, and only where that can be seen. */
export function raiseSparingly(): void {
  const [block, connection] = [Blockly.BlockSvg.prototype, Blockly.RenderedConnection.prototype];
  // oxlint-disable-next-line typescript/unbound-method -- Each is called on its own kind below.
  const [raise, highlight] = [block.moveSvgRootToFront, connection.highlight];
  block.moveSvgRootToFront = function () {
    const script = this.getRootBlock();
    if (!script.isDeadOrDying() && overlapsAnother(script)) keepingFocus(() => raise.call(script));
  };
  connection.highlight = function () {
    keepingFocus(() => highlight.call(this));
  };
}
