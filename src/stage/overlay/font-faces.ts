import { allFonts, type Font } from '../../media/index.ts';

/** The name that a page's styles know one of the costumes' fonts by. */
export function faceOf({ file }: Font): string {
  return `costume-font-${allFonts.findIndex((font) => font.file === file)}`;
}

export function hasFace(font: Font): boolean {
  return [...document.fonts].some(({ family }) => family === faceOf(font));
}

/** Gives the page a font, with letters as tall as they are in a costume. */
export function addFace(font: Font, bytes: Uint8Array): FontFace {
  const fitted = { sizeAdjust: `${font.size * 100}%` } as FontFaceDescriptors;
  const face = new FontFace(faceOf(font), bytes as Uint8Array<ArrayBuffer>, fitted);
  document.fonts.add(face);
  return face;
}
