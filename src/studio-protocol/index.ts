export { assignmentIn } from './assignment.ts';
export { StudioClient } from './client.ts';
export { checkFileSize, checkedName, LIMITS } from './limits.ts';
export { refusal, Refusal } from './refusal.ts';
export * from './shapes.ts';
