export { addFace, faceOf, hasFace } from './overlay/font-faces.ts';
export { make } from './overlay/markup.ts';
export { createStage } from './stage.ts';
export type { StageEditing, StageOptions, StageView } from './types.ts';
