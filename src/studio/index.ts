export type { Reader } from './marking/marking.ts';
export { startStudio, type RunningStudio } from './server.ts';
export type { Coursework } from './studio.ts';
