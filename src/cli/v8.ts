import { setFlagsFromString } from 'node:v8';

/**
 * V8 optimises any WebAssembly that has run for a millisecond or so. For the rasteriser, which mostly draws a few
 * costumes and is done, that takes more processor time than all the rest of a run. This waits 200 times as long.
 * Call it once Node's own modules are loaded, since they lose their cached code when a flag changes.
 */
export function optimiseWasmLater(): void {
  setFlagsFromString('--wasm-tiering-budget=400000000');
}
