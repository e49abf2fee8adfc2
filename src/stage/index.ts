export { createStage } from './stage.ts';
export type { StageEditing, StageOptions, StageView } from './types.ts';
