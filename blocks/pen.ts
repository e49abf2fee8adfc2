import { choices, colour, command, menu, number, type Category, type Facts } from '../src/compiler/index.ts';
import type { Value } from '../src/project/index.ts';
import {
  clamp,
  drawPenTrail,
  fromHsv,
  recolourPen,
  stamp,
  toColour,
  toHsv,
  wrap,
  type Actor,
} from '../src/runtime/index.ts';

const PARTS = ['color', 'saturation', 'brightness', 'transparency'] as const;
const COLOR_PARAM = menu('pen_menu_colorParam', 'colorParam', choices(...PARTS));
/** Scratch's limit. */
const MAX_SIZE = 1200;
/** Scratch wraps the colour so that both 0 and 100 can be had. */
const COLOR_WRAP = 101;

const facts: Facts = { writes: ['pen'] };

function adjustPart(sprite: Actor, name: Value, adjust: (amount: number) => number): void {
  const part = PARTS.find((each) => each === name);
  if (!part) return;
  const amount = adjust(sprite.pen[part]);
  recolourPen(sprite, { [part]: part === 'color' ? wrap(amount, COLOR_WRAP) : clamp(amount, 0, 100) });
}

/** From channels of 0..1. */
function takeColour(sprite: Actor, red: number, green: number, blue: number): void {
  const { hue, saturation, brightness } = toHsv(red, green, blue);
  recolourPen(sprite, { color: 100 * hue, saturation: 100 * saturation, brightness: 100 * brightness });
}

function resize(sprite: Actor, size: number): void {
  sprite.pen = { ...sprite.pen, size: clamp(size, 1, MAX_SIZE) };
}

/** Scratch 2's shade mixes the pure colour with black below 50, and with white above. */
function applyShade(sprite: Actor, shade: number): void {
  recolourPen(sprite, { shade: wrap(shade, 200) });
  const lightness = 100 - Math.abs(100 - sprite.pen.shade);
  const mixed = (channel: number): number =>
    lightness < 50 ? (channel * (10 + lightness)) / 60 : channel + ((1 - channel) * (lightness - 50)) / 60;
  const [red, green, blue] = fromHsv({ hue: sprite.pen.color / 100, saturation: 1, brightness: 1 });
  takeColour(sprite, mixed(red), mixed(green), mixed(blue));
}

const eraseAll = command({
  opcode: 'pen_clear',
  text: 'erase all',
  help: 'Rubs out every pen line and stamp.',
  facts,
  run({ runtime }) {
    runtime.penLayer.clear();
    runtime.pace.redraw = true;
    runtime.pace.spend(20);
  },
});

const stampSprite = command({
  opcode: 'pen_stamp',
  text: 'stamp',
  help: 'Prints a picture of the sprite onto the stage.',
  palette: 'sprite',
  facts,
  run: (sprite) => stamp(sprite),
});

const penDown = command({
  opcode: 'pen_penDown',
  text: 'pen down',
  help: 'From now on the sprite draws a line wherever it goes.',
  palette: 'sprite',
  facts,
  run(sprite) {
    if (!sprite.pen.down) sprite.pen = { ...sprite.pen, down: true };
    drawPenTrail(sprite, sprite.x, sprite.y);
  },
});

const penUp = command({
  opcode: 'pen_penUp',
  text: 'pen up',
  help: 'The sprite stops drawing.',
  palette: 'sprite',
  facts,
  run(sprite) {
    if (sprite.pen.down) sprite.pen = { ...sprite.pen, down: false };
  },
});

const setColour = command({
  opcode: 'pen_setPenColorToColor',
  text: 'set pen color to [COLOR]',
  inputs: { COLOR: colour('#8e4ec6') },
  help: 'Chooses the color of the pen.',
  palette: 'sprite',
  facts,
  run(sprite, value) {
    const { red, green, blue, alpha } = toColour(value);
    takeColour(sprite, red / 255, green / 255, blue / 255);
    recolourPen(sprite, { transparency: 100 * (1 - alpha / 255), shade: sprite.pen.brightness / 2 });
  },
});

const changePart = command({
  opcode: 'pen_changePenColorParamBy',
  text: 'change pen [COLOR_PARAM] by [VALUE]',
  inputs: { COLOR_PARAM, VALUE: number(10) },
  help: "Changes one thing about the pen's color.",
  palette: 'sprite',
  facts,
  run: (sprite, part, change) => adjustPart(sprite, part, (amount) => amount + change),
});

const setPart = command({
  opcode: 'pen_setPenColorParamTo',
  text: 'set pen [COLOR_PARAM] to [VALUE]',
  inputs: { COLOR_PARAM, VALUE: number(50) },
  help: "Sets one thing about the pen's color, from 0 to 100.",
  palette: 'sprite',
  facts,
  run: (sprite, part, amount) => adjustPart(sprite, part, () => amount),
});

const changeSize = command({
  opcode: 'pen_changePenSizeBy',
  text: 'change pen size by [SIZE]',
  inputs: { SIZE: number(1) },
  help: 'Makes the line thicker, or thinner with a minus number.',
  palette: 'sprite',
  facts,
  run: (sprite, change) => resize(sprite, sprite.pen.size + change),
});

const setSize = command({
  opcode: 'pen_setPenSizeTo',
  text: 'set pen size to [SIZE]',
  inputs: { SIZE: number(1) },
  help: 'Sets how thick the line is.',
  palette: 'sprite',
  facts,
  run: (sprite, size) => resize(sprite, size),
});

const setShade = command({
  opcode: 'pen_setPenShadeToNumber',
  text: 'set pen shade to [SHADE]',
  inputs: { SHADE: number(1) },
  help: 'An old block that sets how light the pen is.',
  palette: 'none',
  facts,
  run: (sprite, shade) => applyShade(sprite, shade),
});

const changeShade = command({
  opcode: 'pen_changePenShadeBy',
  text: 'change pen shade by [SHADE]',
  inputs: { SHADE: number(1) },
  help: 'An old block that makes the pen lighter or darker.',
  palette: 'none',
  facts,
  run: (sprite, change) => applyShade(sprite, sprite.pen.shade + change),
});

const setHue = command({
  opcode: 'pen_setPenHueToNumber',
  text: 'set pen hue to [HUE]',
  inputs: { HUE: number(1) },
  help: 'An old block that sets the color of the pen, from 0 to 200.',
  palette: 'none',
  facts,
  run(sprite, hue) {
    recolourPen(sprite, { color: wrap(hue / 2, COLOR_WRAP), transparency: 0 });
    applyShade(sprite, sprite.pen.shade);
  },
});

const changeHue = command({
  opcode: 'pen_changePenHueBy',
  text: 'change pen hue by [HUE]',
  inputs: { HUE: number(1) },
  help: 'An old block that changes the color of the pen.',
  palette: 'none',
  facts,
  run(sprite, change) {
    adjustPart(sprite, 'color', (color) => color + change / 2);
    applyShade(sprite, sprite.pen.shade);
  },
});

export const pen: Category = {
  id: 'pen',
  name: 'Pen',
  colours: ['#0fbd8c', '#0da57a', '#0b8e69'],
  extension: 'pen',
  groups: [
    [eraseAll, stampSprite, penDown, penUp],
    [setColour, changePart, setPart],
    [changeSize, setSize],
    [setShade, changeShade, setHue, changeHue],
  ],
};
