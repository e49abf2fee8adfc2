export type { Reader } from './marking.ts';
export { startStudio, type RunningStudio } from './server.ts';
export type { Coursework } from './studio.ts';
