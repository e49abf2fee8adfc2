import language from '@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz?url';
import engine from 'tesseract.js-core/tesseract-core-simd-lstm.wasm?url';
import type { ReaderFile } from '../grader/index.ts';
import { download } from './download.ts';

const urls: Readonly<Record<ReaderFile, string>> = {
  'tesseract.js-core/tesseract-core-simd-lstm.wasm': engine,
  '@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz': language,
};

/** What `createWordReader` needs in a page or a worker. */
export function downloadReaderFile(file: ReaderFile): Promise<Uint8Array> {
  return download(urls[file]);
}
