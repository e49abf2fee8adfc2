import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { fontFiles, SANS_SERIF, type FontFile } from './fonts.ts';
import type { Host } from './host.ts';
import type { Pixels } from './types.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Draws SVG text. Both methods throw on a drawing that cannot be read. */
export interface Rasteriser {
  draw(svg: string, fonts?: readonly FontFile[]): Pixels;
  /** The box around what is drawn, strokes included; absent if nothing is. */
  measure(svg: string, fonts: readonly FontFile[]): Box | undefined;
}

/** The library holds one instance of its wasm, and refuses to start twice. */
let started: Promise<void> | undefined;

async function start(host: Host): Promise<void> {
  try {
    await initWasm((await host.read('resvg.wasm')) as Uint8Array<ArrayBuffer>);
  } catch (error) {
    started = undefined;
    throw error;
  }
}

const CSS_FONT_SIZE = 16;

export async function createRasteriser(host: Host): Promise<Rasteriser> {
  started ??= start(host);
  const reading = Promise.all(fontFiles.map(async (file) => [file, await host.read(file)] as const));
  const [files] = await Promise.all([reading, started]);

  function withTree<Result>(
    svg: string,
    fonts: readonly FontFile[],
    use: (tree: InstanceType<typeof Resvg>) => Result,
  ): Result {
    const fontBuffers = files.filter(([file]) => fonts.includes(file)).map(([, bytes]) => bytes);
    const font = { fontBuffers, defaultFontFamily: SANS_SERIF.family, defaultFontSize: CSS_FONT_SIZE };
    const tree = new Resvg(svg, { font });
    try {
      return use(tree);
    } finally {
      tree.free();
    }
  }

  return {
    draw: (svg, fonts = []) =>
      withTree(svg, fonts, (tree) => {
        const image = tree.render();
        const pixels = { width: image.width, height: image.height, data: image.pixels };
        image.free();
        return pixels;
      }),
    measure: (svg, fonts) =>
      withTree(svg, fonts, (tree) => {
        const found = tree.getBBox();
        const box = found && { x: found.x, y: found.y, width: found.width, height: found.height };
        found?.free();
        return box;
      }),
  };
}
