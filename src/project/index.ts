export type * from './model.ts';
export { blocksIn, contentOf, targetsOf } from './walk.ts';
