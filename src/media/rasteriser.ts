import { initWasm } from '@resvg/resvg-wasm';
import { toBase64 } from './bytes.ts';
import { filesOf, fontFiles, LARGE_FONT_FILE, SANS_SERIF, type Font, type FontFile } from './fonts.ts';
import { RASTERISER_FILE, type Host } from './host.ts';
import { drawSheet, measureSheet, type Box, type Sheet } from './resvg.ts';
import { DEFAULT_FONT_SIZE } from './svg-text.ts';
import type { Pixels } from './types.ts';

/** Draws SVG text. Drawing and measuring throw if it cannot be read. */
export interface Rasteriser {
  draw(svg: string, fonts?: readonly Font[]): Pixels;
  /** By the host's helper, if it has one. */
  drawAside(svg: string, fonts?: readonly Font[]): Promise<Pixels>;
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
    const wasm = await WebAssembly.compile((await host.read(RASTERISER_FILE)) as Uint8Array<ArrayBuffer>);
    // A helper that did not start fails at each drawing, which is then done here.
    host.helper?.start(wasm).catch(() => {});
    await initWasm(wasm);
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

  function sheetOf(svg: string, fonts: readonly Font[] = []): Sheet {
    const fontBuffers = filesFor(fonts).map(([, bytes]) => bytes);
    return { svg, font: { fontBuffers, defaultFontFamily: SANS_SERIF.family, defaultFontSize: DEFAULT_FONT_SIZE } };
  }

  return {
    draw: (svg, fonts) => drawSheet(sheetOf(svg, fonts)),
    drawAside: async (svg, fonts) => (host.helper?.draw ?? drawSheet)(sheetOf(svg, fonts)),
    measure: (svg, fonts) => measureSheet(sheetOf(svg, fonts)),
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
