export type { Assignment, Version } from './assignment.ts';
export { findAssignment, listAssignments, setOnlyAssignment, setOwnAssignments } from './known.ts';
export { ASSIGNMENT_ENDING, assignmentFrom, readOwnAssignment, writeOwnAssignment, type OwnAssignment } from './own.ts';
