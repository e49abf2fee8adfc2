import { nodeHost } from '../../src/cli/node-host.ts';
import { createMedia } from '../../src/media/index.ts';

/** One `Media` for all the tests of a file. */
export const media = await createMedia(nodeHost);
