import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { toBase64 } from './bytes.ts';
import { filesOf, fontFiles, SANS_SERIF, type Font } from './fonts.ts';
import { RASTERISER_FILE, type Host } from './host.ts';
import { DEFAULT_FONT_SIZE } from './svg-text.ts';
import type { Pixels } from './types.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Draws SVG text. Both methods throw on a drawing that cannot be read. */
export interface Rasteriser {
  draw(svg: string, fonts?: readonly Font[]): Pixels;
  /** The box around what is drawn, strokes included; absent if nothing is. */
  measure(svg: string, fonts: readonly Font[]): Box | undefined;
  fontBytes(font: Font): Uint8Array;
  /** Style rules that hand the fonts to a browser. */
  fontFaces(fonts: readonly Font[]): string;
}

/** The library holds one instance of its wasm, and refuses to start twice. */
let started: Promise<void> | undefined;

async function start(host: Host): Promise<void> {
  try {
    await initWasm((await host.read(RASTERISER_FILE)) as Uint8Array<ArrayBuffer>);
  } catch (error) {
    started = undefined;
    throw error;
  }
}

export async function createRasteriser(host: Host): Promise<Rasteriser> {
  started ??= start(host);
  const reading = Promise.all(fontFiles.map(async (file) => [file, await host.read(file)] as const));
  const [files] = await Promise.all([reading, started]);

  function filesFor(fonts: readonly Font[]): typeof files {
    const wanted = filesOf(fonts);
    return files.filter(([file]) => wanted.includes(file));
  }

  function withTree<Result>(
    svg: string,
    fonts: readonly Font[],
    use: (tree: InstanceType<typeof Resvg>) => Result,
  ): Result {
    const fontBuffers = filesFor(fonts).map(([, bytes]) => bytes);
    const font = { fontBuffers, defaultFontFamily: SANS_SERIF.family, defaultFontSize: DEFAULT_FONT_SIZE };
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
    fontBytes: (font) => filesFor([font])[0]![1],
    fontFaces: (fonts) =>
      filesFor(fonts)
        .map(([file, bytes]) => {
          const { family } = fonts.find((font) => font.file === file)!;
          return `@font-face{font-family:'${family}';src:url(data:font/woff2;base64,${toBase64(bytes)})}`;
        })
        .join(''),
  };
}
