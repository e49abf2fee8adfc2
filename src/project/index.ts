export type * from './model.ts';
export { blocksIn, contentOf, targetsOf } from './walk.ts';
export { createAsset, emptyCostume, missingAsset } from './asset.ts';
export { decodeText } from './json.ts';
export { checkLimit, limits } from './limits.ts';
export { unusedName } from './names.ts';
export { readProject } from './read.ts';
export { writeSb3 } from './sb3/write-project.ts';
