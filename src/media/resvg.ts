// All that is asked of the library that rasterises. It needs nothing else of ours, so that its worker stays small.
import { Resvg, type CustomFontsOptions } from '@resvg/resvg-wasm';
import type { Pixels } from './types.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** SVG text, with the fonts that it is written in. */
export interface Sheet {
  readonly svg: string;
  readonly font: CustomFontsOptions;
}

function withTree<Result>({ svg, font }: Sheet, use: (tree: InstanceType<typeof Resvg>) => Result): Result {
  const tree = new Resvg(svg, { font });
  try {
    return use(tree);
  } finally {
    tree.free();
  }
}

export function drawSheet(sheet: Sheet): Pixels {
  return withTree(sheet, (tree) => {
    const image = tree.render();
    const pixels = { width: image.width, height: image.height, data: image.pixels };
    image.free();
    return pixels;
  });
}

export function measureSheet(sheet: Sheet): Box | undefined {
  return withTree(sheet, (tree) => {
    const found = tree.getBBox();
    const box = found && { x: found.x, y: found.y, width: found.width, height: found.height };
    found?.free();
    return box;
  });
}
