import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { inflate64 } from '../../src/project/deflate64.ts';
import { openZip } from '../../src/project/index.ts';

const text = (bytes) => new TextDecoder().decode(bytes);

test('a zip that 7-Zip packed with Deflate64 opens, with repeats from further back than Deflate reaches', () => {
  const entries = openZip(readFileSync('tests/fixtures/class/deflate64.zip'));
  const counting = Array.from({ length: 300 }, (_, at) => (at * at) % 997).join();
  const far = [counting, ' '.repeat(35_000), counting, '.'.repeat(55_000), counting].join('');
  expect(text(entries.get('far.txt')!.unpack())).toBe(far);
});

test('the last length code takes sixteen more bits', () => {
  // Fixed codes: "a", 285 with 59,997 more, a distance of 1, the end.
  expect(text(inflate64(Buffer.from('4b1ced520700', 'hex'), 60_001))).toBe('a'.repeat(60_001));
});

test('all else is Deflate, and data that is cut off or of another size gives nothing', () => {
  const words = fc.array(fc.constantFrom('cat ', 'bowl ', 'é', '\0'), { maxLength: 50, size: 'max' });
  const lines = fc.array(words, { maxLength: 20 }).map((all) => all.map((each, at) => each.join('') + at).join());
  const property = fc.property(lines, fc.constantFrom(0, 1, 9), (written, level) => {
    const bytes = new TextEncoder().encode(written);
    const packed = deflateSync(bytes, { level });
    expect(text(inflate64(packed, bytes.length))).toBe(written);
    expect(inflate64(packed, bytes.length + 1)).toBeUndefined();
    expect(inflate64(packed.subarray(0, packed.length >> 1), bytes.length)).toBeUndefined();
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
