import { gunzipSync, strToU8 } from 'fflate';
import type { Pixels } from '../../media/index.ts';

/** An OCR engine: the lines of text that it sees in opaque pixels. The same pixels always give the same text. */
export type WordReader = (pixels: Pixels) => Promise<string>;

// One build of the engine for every machine. The faster "relaxed" one may round differently on each processor.
const ENGINE_FILE = 'tesseract.js-core/tesseract-core-simd-lstm.wasm';
const LANGUAGE_FILE = '@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz';

/** The files that reading needs, by their paths in the packages that they come from. */
export const readerFiles = [ENGINE_FILE, LANGUAGE_FILE] as const;

export type ReaderFile = (typeof readerFiles)[number];

const NEURAL_ENGINE_ONLY = 1;
const ONE_BLOCK_OF_TEXT = '6';

/** Tesseract, on the caller's own thread. Its 6 MB are loaded when the first picture is read. */
export function createWordReader(read: (file: ReaderFile) => Promise<Uint8Array>): WordReader {
  let started: Promise<(pixels: Pixels) => string> | undefined;
  return async (pixels) => {
    started ??= start(read).catch((error: unknown) => {
      started = undefined;
      throw error;
    });
    return (await started)(pixels);
  };
}

async function start(read: (file: ReaderFile) => Promise<Uint8Array>): Promise<(pixels: Pixels) => string> {
  const [{ default: startCore }, wasmBinary, language] = await Promise.all([
    import('tesseract.js-core/tesseract-core-simd-lstm.js'),
    read(ENGINE_FILE),
    read(LANGUAGE_FILE),
  ]);
  const quiet = (): void => {};
  const core = await startCore({ wasmBinary, print: quiet, printErr: quiet });
  // Some web servers unpack a .gz file on its way.
  const isPacked = language[0] === 0x1f && language[1] === 0x8b;
  core.FS.writeFile('eng.traineddata', isPacked ? gunzipSync(language) : language);
  const engine = new core.TessBaseAPI();
  if (engine.Init(null, 'eng', NEURAL_ENGINE_ONLY) !== 0) throw new Error('The OCR engine did not start');
  engine.SetVariable('tessedit_pageseg_mode', ONE_BLOCK_OF_TEXT);
  return (pixels) => {
    core.FS.writeFile('/input', portablePixmap(pixels));
    if (engine.SetImageFile(1, 0) !== 0) throw new Error('The OCR engine refused a picture');
    const text = engine.GetUTF8Text();
    engine.Clear();
    return text;
  };
}

/** The simplest file that the engine reads. */
function portablePixmap({ width, height, data }: Pixels): Uint8Array {
  const header = strToU8(`P6\n${width} ${height}\n255\n`);
  const file = new Uint8Array(header.length + width * height * 3);
  file.set(header);
  for (let from = 0, to = header.length; from < data.length; from++) if (from % 4 !== 3) file[to++] = data[from]!;
  return file;
}
