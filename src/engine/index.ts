export { capture, paintStage as screenshot } from '../runtime/index.ts';
export { load, loadAgain, type LoadOptions } from './load.ts';
export { run, stateOf, type RunOptions, type RunResult } from './run.ts';
export { dropUnseenMarks } from './unseen-pen.ts';
