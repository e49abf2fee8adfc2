// Deflate (RFC 1951) with a window of 64 kB and longer repeats. Windows packs large zips with it, and fflate lacks it.

const LONGEST_CODE = 15;
const END_OF_BLOCK = 256;
/** Plain Deflate has a repeat of 258 bytes here. */
const LONG_REPEAT = 285;
const SHORTEST_REPEAT = 3;
const LENGTH_CODE_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** A canonical Huffman code: how many codes there are of each length, and the symbols in the order of their codes. */
interface Code {
  readonly counts: readonly number[];
  readonly symbols: readonly number[];
}

interface Codes {
  readonly literals: Code;
  readonly distances: Code;
}

function codeOf(lengths: readonly number[]): Code {
  const byLength = Array.from({ length: LONGEST_CODE + 1 }, (): number[] => []);
  lengths.forEach((length, symbol) => length > 0 && byLength[length]!.push(symbol));
  return { counts: byLength.map(({ length }) => length), symbols: byLength.flat() };
}

function times(count: number, length: number): number[] {
  return Array.from({ length: count }, () => length);
}

class Bits {
  readonly #bytes: Uint8Array;
  #at = 0;
  #held = 0;
  #heldCount = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  number(count: number): number {
    for (; this.#heldCount < count; this.#heldCount += 8) {
      if (this.#at >= this.#bytes.length) throw new RangeError('The data is cut off.');
      this.#held |= this.#bytes[this.#at++]! << this.#heldCount;
    }
    const value = this.#held & ((1 << count) - 1);
    this.#held >>>= count;
    this.#heldCount -= count;
    return value;
  }

  symbol({ counts, symbols }: Code): number {
    for (let length = 1, place = 0, shorter = 0; length <= LONGEST_CODE; length++) {
      const count = counts[length]!;
      place = place * 2 + this.number(1);
      if (place < count) return symbols[shorter + place]!;
      place -= count;
      shorter += count;
    }
    throw new RangeError('There is no such code.');
  }

  /** The first `2 * group` symbols stand for themselves. Each further group takes one more bit to say where in it. */
  range(symbol: number, group: number): number {
    const extra = Math.max(0, Math.floor(symbol / group) - 1);
    return ((symbol - extra * group) << extra) + this.number(extra);
  }

  storedBlock(): Uint8Array {
    this.number(this.#heldCount);
    const size = this.number(16);
    if (this.number(16) !== 0xffff - size) throw new RangeError('The size does not match its check.');
    return this.#bytes.subarray(this.#at, (this.#at += size));
  }
}

function readCodes(bits: Bits): Codes {
  const literalCount = bits.number(5) + 257;
  const distanceCount = bits.number(5) + 1;
  const codeLengths = times(LENGTH_CODE_ORDER.length, 0);
  for (const symbol of LENGTH_CODE_ORDER.slice(0, bits.number(4) + 4)) codeLengths[symbol] = bits.number(3);
  const lengthCode = codeOf(codeLengths);
  const lengths: number[] = [];
  while (lengths.length < literalCount + distanceCount) {
    const symbol = bits.symbol(lengthCode);
    if (symbol < 16) lengths.push(symbol);
    else if (symbol === 16) lengths.push(...times(3 + bits.number(2), lengths.at(-1) ?? 0));
    else lengths.push(...times(symbol === 17 ? 3 + bits.number(3) : 11 + bits.number(7), 0));
  }
  return { literals: codeOf(lengths.slice(0, literalCount)), distances: codeOf(lengths.slice(literalCount)) };
}

/** Gives how much of `bytes` is filled after the block. */
function readBlock(bits: Bits, { literals, distances }: Codes, bytes: Uint8Array, from: number): number {
  let filled = from;
  for (let symbol = bits.symbol(literals); symbol !== END_OF_BLOCK; symbol = bits.symbol(literals)) {
    if (symbol < END_OF_BLOCK) {
      bytes[filled++] = symbol;
      continue;
    }
    const beyondShortest = symbol === LONG_REPEAT ? bits.number(16) : bits.range(symbol - END_OF_BLOCK - 1, 4);
    const end = filled + SHORTEST_REPEAT + beyondShortest;
    const distance = 1 + bits.range(bits.symbol(distances), 2);
    if (distance > filled || end > bytes.length) throw new RangeError('A repeat reaches outside the file.');
    for (; filled < end; filled++) bytes[filled] = bytes[filled - distance]!;
  }
  return filled;
}

/** Nothing if the data is damaged, or is not of this size. */
export function inflate64(packed: Uint8Array, size: number): Uint8Array | undefined {
  const fixedLengths = [...times(144, 8), ...times(112, 9), ...times(24, 7), ...times(8, 8)];
  const fixed = { literals: codeOf(fixedLengths), distances: codeOf(times(32, 5)) };
  const bits = new Bits(packed);
  const bytes = new Uint8Array(size);
  let filled = 0;
  try {
    for (let isLast = false; !isLast;) {
      isLast = bits.number(1) === 1;
      const kind = (['stored', 'fixed', 'own'] as const)[bits.number(2)];
      if (!kind) return undefined;
      if (kind === 'stored') {
        const block = bits.storedBlock();
        bytes.set(block, filled);
        filled += block.length;
      } else {
        filled = readBlock(bits, kind === 'fixed' ? fixed : readCodes(bits), bytes, filled);
      }
    }
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  return filled === size ? bytes : undefined;
}
