import { initWasm } from '@resvg/resvg-wasm';
import { expose, transfer } from 'comlink';
import type { Helper } from './host.ts';
import { drawSheet } from './resvg.ts';

let started: Promise<void> | undefined;

const helper: Helper = {
  start: (wasm) => (started = initWasm(wasm)),
  async draw(sheet) {
    await started;
    const pixels = drawSheet(sheet);
    return transfer(pixels, [pixels.data.buffer]);
  },
};

expose(helper);
