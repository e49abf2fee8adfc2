import type { Assignment } from './assignment.ts';
import { findAmong, listBuiltIn } from './built-in.ts';

let added: readonly Assignment[] = [];
let only: Assignment | undefined;

/** Teachers' own assignments that have been added, and then those that ship with Blockstage. */
export function listAssignments(): readonly Assignment[] {
  return only ? [only] : [...added, ...listBuiltIn()];
}

/** Throws an `InputError` that lists the ids if there is no such assignment. */
export function findAssignment(id: string): Assignment {
  return findAmong(listAssignments(), id);
}

/** A studio's pages know its assignment, and no other. */
export function setOnlyAssignment(assignment: Assignment): void {
  only = assignment;
}

/** None of them can take a built-in one's place. */
export function setOwnAssignments(assignments: readonly Assignment[]): void {
  added = assignments.filter(({ id }) => !listBuiltIn().some((each) => each.id === id));
}
