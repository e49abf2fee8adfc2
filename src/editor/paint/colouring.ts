import type { Easel } from './easel.ts';
import { kit } from './kit.ts';
import { dress, textsOf } from './lettering.ts';
import { Color, contoursOf, shapesOf, type Item, type PathItem } from './paper.ts';

// A choice made in the kit also changes whatever is selected.

/** A brush stroke or a line, whose colour is its outline's. */
function isLine(shape: PathItem): boolean {
  return !shape.hasFill() && contoursOf(shape).some(({ closed }) => !closed);
}

function restyle<Thing extends Item>(
  easel: Easel,
  things: Thing[],
  change: (thing: Thing) => void,
  gesture?: string,
): void {
  things.forEach(change);
  if (things.length > 0) easel.save(gesture);
}

/** Nothing is left with no colour at all, since it could then never be found again. */
export function chooseColour(easel: Easel, chosen: string | undefined, gesture?: string): void {
  const well = kit.well.value;
  const selected = easel.selection.value;
  kit[well].value = chosen;
  const recolour = (item: Item): void => {
    const isOutline = well === 'outline' || shapesOf([item]).some(isLine);
    const hasOther = isOutline ? item.hasFill() : item.hasStroke();
    if (isOutline && !item.hasStroke()) item.strokeWidth = kit.outlineWidth.value;
    if (chosen || hasOther) item[isOutline ? 'strokeColor' : 'fillColor'] = chosen ? new Color(chosen) : null;
  };
  const things = [...shapesOf(selected), ...(well === 'colour' ? textsOf(selected) : [])];
  restyle(easel, things, recolour, gesture);
}

export function chooseOutlineWidth(easel: Easel, width: number, gesture: string): void {
  kit.outlineWidth.value = width;
  const outlined = shapesOf(easel.selection.value).filter((shape) => shape.hasStroke());
  restyle(easel, outlined, (shape) => (shape.strokeWidth = width), gesture);
}

export function chooseFont(easel: Easel, family: string): void {
  kit.font.value = family;
  restyle(easel, textsOf(easel.selection.value), (text) => dress(text, family));
}
