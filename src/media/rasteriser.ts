import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { toBase64 } from './bytes.ts';
import { filesOf, fontFiles, LARGE_FONT_FILE, SANS_SERIF, type Font, type FontFile } from './fonts.ts';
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
  hasLargeFont(): boolean;
  /** Nothing may be drawn in that font before. */
  loadLargeFont(): Promise<void>;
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
  const files = new Map<FontFile, Uint8Array>();
  const load = async (file: FontFile): Promise<void> => void files.set(file, await host.read(file));
  await Promise.all([started, ...fontFiles.filter((file) => file !== LARGE_FONT_FILE).map(load)]);
  let loadingLarge: Promise<void> | undefined;

  function filesFor(fonts: readonly Font[]): [FontFile, Uint8Array][] {
    const wanted = filesOf(fonts);
    return fontFiles.filter((file) => wanted.includes(file)).map((file) => [file, files.get(file)!]);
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
    hasLargeFont: () => files.has(LARGE_FONT_FILE),
    loadLargeFont: () =>
      (loadingLarge ??= load(LARGE_FONT_FILE).catch((error: unknown) => {
        loadingLarge = undefined;
        throw error;
      })),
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
