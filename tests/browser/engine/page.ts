import { fromBase64 } from '../../../src/media/index.ts';
import type { Mode } from '../../../src/runtime/index.ts';
import { webHost } from '../../../src/web-host/index.ts';
import { wholeTrace } from '../../support/whole-trace.ts';

export const trace = async (base64: string, mode: Mode, frames: number) =>
  (await wholeTrace(fromBase64(base64), webHost, mode, frames)).join('\n');
