import { viewOf } from './bytes.ts';

type ExtraFields = ReadonlyMap<number, Uint8Array>;

const ZIP64 = 0x0001;
const SEE_ZIP64 = 0xffffffff;
const UNICODE_PATH = 0x7075;
const UNIX_TIME = 0x5455;
/** The path and the time begin with a byte of version or flags and a number of four bytes. */
const FIELD_HEAD = 5;

/** The upper half of code page 437, in which Windows long wrote names. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

export function extraFields(bytes: Uint8Array): ExtraFields {
  const view = viewOf(bytes);
  const fields = new Map<number, Uint8Array>();
  for (let at = 0; at + 4 <= bytes.length; at += 4 + view.getUint16(at + 2, true)) {
    fields.set(view.getUint16(at, true), bytes.subarray(at + 4, at + 4 + view.getUint16(at + 2, true)));
  }
  return fields;
}

/** A number too wide for its place stands in the zip64 field. Ask in its order: size, packed size, offset. */
export function widener(fields: ExtraFields): (narrow: number) => number {
  const view = viewOf(fields.get(ZIP64) ?? new Uint8Array());
  let widened = 0;
  return (narrow) => (narrow === SEE_ZIP64 ? Number(view.getBigUint64(8 * widened++, true)) : narrow);
}

/** Finder writes UTF-8 without the flag that says so, so whatever is sound UTF-8 is taken for it. */
export function entryName(stored: Uint8Array, fields: ExtraFields): string {
  const bytes = fields.get(UNICODE_PATH)?.subarray(FIELD_HEAD) ?? stored;
  const utf8 = new TextDecoder().decode(bytes);
  const letters = utf8.includes('\ufffd') && [...bytes].map((byte) => CP437[byte - 128] ?? String.fromCharCode(byte));
  return (letters ? letters.join('') : utf8).replaceAll('\\', '/');
}

/** The old stamp knows no time zone, so it is read as local time. */
export function entryTime(stamp: number, fields: ExtraFields): number {
  const exact = fields.get(UNIX_TIME);
  if (exact && exact.length >= FIELD_HEAD) return viewOf(exact).getUint32(1, true) * 1000;
  const bits = (from: number, count: number): number => (stamp >>> from) & (2 ** count - 1);
  return new Date(1980 + bits(25, 7), bits(21, 4) - 1, bits(16, 5), bits(11, 5), bits(5, 6), bits(0, 5) * 2).getTime();
}
