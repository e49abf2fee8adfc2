import { blankProject, mascotAssetIds } from '../../library/index.ts';
import { decodeText, type Costume } from '../../project/index.ts';

/** The two poses of Scratch's cat, as each release has shipped them. */
const CAT_ASSET_IDS = [
  ['f9a1c175dbe2e5dee472858dd30d16bb', '6e8bd9ae68fdb02b7e1e3df656a75635'],
  ['09dc888b0b7df19f70d81588ae73420e', '3696356a03a8d938318876a593572843'],
  ['fc0687f38ae230b8765eebf4100e2653', '06c57b43f5a7d3500fd149de265c2289'],
  ['b7853f557e4426412e64bb3da6531a99', 'e6ddc55a6ddd9cc9d84fe0b4c21e016f'],
  ['bcf454acf82e4504149f7ffe07081dbc', '0fb9be3e8397c983338cb71dc84d0b25'],
].flat();

/** What is left of a drawing's identity once Scratch has saved it again, which changes its bytes and so its hash. */
interface Drawing {
  readonly colours: readonly string[];
  readonly shapes: number;
}

const CAT_DRAWINGS: readonly Drawing[] = [
  { colours: ['#faa51d', '#231f20', '#5e4a42', '#ffffff'], shapes: 22 },
  { colours: ['#ffab19', '#001026', '#ffffff'], shapes: 19 },
];

/** A shape or two may have been rubbed out, or a hat drawn on. */
const FEWEST_SHAPES = 0.8;
const MOST_SHAPES = 1.5;

let starterDrawings: readonly Drawing[] | undefined;

/** Whether a costume is Scratch's cat or our mascot, whatever it is called. */
export function isStarterArt(costume: Costume): boolean {
  const { id } = costume.asset;
  if (CAT_ASSET_IDS.includes(id) || mascotAssetIds.includes(id)) return true;
  starterDrawings ??= [...CAT_DRAWINGS, ...blankProject().sprites.flatMap((sprite) => sprite.costumes.map(drawingOf))];
  const { colours, shapes } = drawingOf(costume);
  return starterDrawings.some(
    (starter) =>
      starter.colours.every((colour) => colours.includes(colour)) &&
      shapes >= starter.shapes * FEWEST_SHAPES &&
      shapes <= starter.shapes * MOST_SHAPES,
  );
}

/** A bitmap has no shapes. */
function drawingOf({ asset }: Costume): Drawing {
  const source = decodeText(asset.bytes ?? new Uint8Array()).toLowerCase();
  const colours = source.match(/#(?:[\da-f]{6}|[\da-f]{3})\b/g) ?? [];
  return {
    colours: [...new Set(colours.map((colour) => (colour.length > 4 ? colour : colour.replaceAll(/\w/g, '$&$&'))))],
    shapes: source.match(/<(?:path|circle|ellipse|rect|line|polygon|polyline)\b/g)?.length ?? 0,
  };
}
