export { findAssignment, listAssignments } from './built-in.ts';
export type { Assignment, Version } from './assignment.ts';
