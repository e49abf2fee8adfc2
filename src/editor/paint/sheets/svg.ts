import type { Picture } from '../../../media/index.ts';
import { createAsset, emptyCostume } from '../../../project/index.ts';
import { inkBoundsOf, readLines, textsOf, undress } from '../lettering.ts';
import { Group, growthOf, leavesOf, PointText, Raster, shapesOf } from '../paper.ts';
import type { Item, Layer } from '../paper.ts';
import { canvasOf, placeOf } from './canvas.ts';
import type { Artwork } from './sheet.ts';

const DECIMALS = 3;

/** A costume's parts, each where it lies around the rotation centre. A bitmap is one part. */
export async function partsOf(picture: Picture, layer: Layer): Promise<Item[]> {
  if (picture.width === 0) return [];
  const svg = picture.svgForEditing();
  if (svg === undefined)
    return [Object.assign(new Raster(canvasOf(picture)), { smoothing: 'off', bounds: placeOf(picture) })];

  // Paper.js reads the file in a frame that refuses every picture with an error, so those are handed over afterwards.
  const root = layer.importSVG(svg.replaceAll(/ (?:xlink:)?href="data:/g, ' data-source="data:'), {
    insert: false,
    expandShapes: true,
    applyMatrix: false,
    processItem: adopted,
  });
  // The file's edge must not cut off what is painted next.
  root.children.findLast((child) => child.clipMask)?.remove();
  await Promise.all(
    leavesOf([root])
      .filter((leaf) => leaf instanceof Raster)
      .map(loaded),
  );
  for (const shape of shapesOf([root])) shape.strokeWidth *= growthOf(shape.globalMatrix);
  root.translate(placeOf(picture).topLeft);
  bake(root);
  for (const leaf of leavesOf([root])) if (!shows(leaf)) leaf.remove();
  return unwrapped([root]);
}

/** Finishes an item that Paper.js has made from an element. */
function adopted({ item, node }: { item: Item; node: Element }): Item {
  // A name would be written as an id, which every copy of the part would then share.
  item.name = '';
  if (item instanceof PointText) readLines(item, node);
  if (!(item instanceof Raster)) return item;
  // A link to a picture outside the file has been taken out, and leaves nothing to show.
  const source = node.getAttribute('data-source');
  return source ? Object.assign(item, { source, data: {} }) : new Group();
}

/** Works each transform into the points of the shapes under it. */
function bake(item: Item): void {
  item.applyMatrix = true;
  item.children?.forEach(bake);
}

function loaded(raster: Raster): Promise<unknown> {
  raster.smoothing = 'off';
  return new Promise((resolve) => raster.on({ load: resolve, error: resolve }));
}

/** What cannot be seen could not be picked up, yet would count towards the costume's size. */
function shows(leaf: Item): boolean {
  if (leaf instanceof PointText) return leaf.content.trim() !== '';
  if (leaf instanceof Raster) return leaf.loaded;
  return !leaf.isEmpty() && shapesOf([leaf]).every((shape) => shape.hasFill() || shape.hasStroke());
}

/** Drawing programs wrap everything in groups, which would have to be undone before a part could be picked up. */
function unwrapped(items: readonly Item[]): Item[] {
  const kept = items.filter((item) => leavesOf([item]).length > 0);
  const [only] = kept;
  const isWrapper = only instanceof Group && !only.clipped && only.opacity === 1 && only.visible;
  return kept.length === 1 && isWrapper ? unwrapped(only.children) : kept;
}

/** The items as a costume, just large enough to hold them. */
export function svgOf(all: readonly Item[]): Artwork {
  const items = all.filter((item) => !item.isEmpty());
  const bounds = inkBoundsOf(items);
  if (!bounds) return { asset: emptyCostume('').asset, resolution: 1, centre: { x: 1, y: 1 } };

  const copy = new Group(items.map((item) => item.clone({ insert: false })));
  textsOf([copy]).forEach(undress);
  // With gradients or clips, the drawing comes inside an <svg> that also holds their definitions.
  const node = copy.exportSVG({ precision: DECIMALS }) as SVGElement;
  const parts = node.localName === 'svg' ? [...node.children] : [node];
  const markup = parts.map((part) => new XMLSerializer().serializeToString(part)).join('');

  const rounded = (length: number): number => Number(length.toFixed(DECIMALS));
  const [x, y] = [rounded(-bounds.x), rounded(-bounds.y)];
  const [width, height] = [rounded(bounds.width), rounded(bounds.height)];
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"` +
    ` xml:space="preserve"><g transform="translate(${x} ${y})">${markup}</g></svg>`;
  return { asset: createAsset(new TextEncoder().encode(svg), 'svg'), resolution: 1, centre: { x, y } };
}
