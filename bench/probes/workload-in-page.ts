import { fromBase64 } from '../../src/media/index.ts';
import { webHost } from '../../src/web-host/index.ts';
import { readWorkload } from './workload.ts';

export const read = (base64: string) => readWorkload(fromBase64(base64), webHost);
