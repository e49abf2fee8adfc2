import type { Easel, Press, Stroke } from '../easel.ts';
import { kit, visibleColour } from '../kit.ts';
import { dress, familyOf, LINE_SPACING } from '../lettering.ts';
import { PointText } from '../paper.ts';

/** New letters are about this many pixels tall on the board. */
const LETTER_PIXELS = 48;

export function typeIn(easel: Easel, text: PointText): void {
  easel.select([text]);
  easel.typing.value = text;
  kit.font.value = familyOf(text);
}

function newText(easel: Easel, { point }: Press): PointText {
  const fontSize = Math.round(LETTER_PIXELS / easel.camera.zoom.value);
  const look = { fontSize, leading: fontSize * LINE_SPACING, fillColor: visibleColour() };
  const text = new PointText({ point: point.add([0, fontSize / 3]), ...look });
  dress(text, kit.font.value);
  easel.layer.addChild(text);
  return text;
}

/** It acts on release, since a tablet brings up its keyboard only then. */
export function text(easel: Easel, press: Press): Stroke {
  return {
    move() {},
    end() {
      const leaf = easel.leafAt(press);
      if (leaf instanceof PointText) return typeIn(easel, leaf);
      easel.select([]);
      typeIn(easel, newText(easel, press));
    },
  };
}
