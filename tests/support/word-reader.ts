import { readCarried } from '../../src/cli/node-host.ts';
import { createWordReader } from '../../src/grader/reading/index.ts';

/** One OCR engine for all the tests of a file. It starts when it is first used. */
export const wordReader = createWordReader(readCarried);
