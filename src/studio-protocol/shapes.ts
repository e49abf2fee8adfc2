// What a studio and its pages say to each other. Times are milliseconds since 1970, by the studio's clock.
import type { Attempt, Cell, Decisions, Match, Outcome, Task } from '../classroom/index.ts';
import type { Language } from '../messages/index.ts';

/** It carries a student's token, or the teacher's secret. */
export const SECRET_HEADER = 'Studio-Secret';
/** The teacher's link ends in this and the secret, which a browser therefore sends to no log. */
export const TEACHER_HASH = '#studio/';

/** All that the student link shows to someone who has not signed in. */
export interface Brief {
  readonly id: string;
  readonly title: string;
  readonly points: number;
  readonly rubric: string;
  /** As Markdown. */
  readonly tasks: Readonly<Record<Language, string>>;
  readonly steps: string[][];
}

/** What a browser keeps to stay signed in. */
export interface Pass {
  readonly id: string;
  readonly token: string;
}

export interface Receipt {
  readonly file: string;
  readonly at: number;
  readonly size: number;
  /** The start of the file's SHA-256. */
  readonly digest: string;
}

/** What a student and the teacher both know of the student. */
export interface Member {
  readonly id: string;
  readonly name: string;
  readonly code: string;
  /** This student's own, with any extra time. */
  readonly due?: number;
  readonly draft?: { readonly revision: number; readonly at: number };
  /** The oldest first. */
  readonly receipts: readonly Receipt[];
  readonly stuck?: { readonly at: number; readonly words: string };
}

export interface Standing extends Member {
  readonly now: number;
  /** Once marks are returned. The version changes when they do, and there is none until they are final. */
  readonly marks?: { readonly version?: string };
  /** It changes when the gallery does, and is empty while that is. */
  readonly gallery: string;
}

export interface ReturnedMarks {
  readonly receipt: Receipt;
  readonly points: number;
  readonly possible: number;
  readonly comment: string;
  /** The teacher set the points in place of the items' sum. */
  readonly wholeMark?: { readonly reason: string };
  readonly cells: readonly Cell[];
}

export interface Exhibit {
  readonly id: string;
  readonly name: string;
  /** A PNG in base 64. */
  readonly cover?: string;
}

export interface TeacherBrief extends Brief {
  readonly grading: Task;
  readonly solutionCount: number;
  readonly studentUrl: string;
}

export type WorkKind = 'handed-in' | 'draft';

/** What a row of the class view is made from. */
export interface Work {
  /** The one that counts comes first. */
  readonly attempts: readonly Attempt[];
  readonly outcome?: Outcome;
  readonly matches: readonly Match[];
}

export interface Enrolled extends Member {
  /** The hand-in that is in the gallery. */
  readonly exhibited?: string;
  /** Each changes when that work does. */
  readonly versions: Readonly<Record<WorkKind, string>>;
}

export interface Roll {
  readonly now: number;
  readonly due?: number;
  readonly isReturned: boolean;
  /** The last attempt to store something failed for lack of room. */
  readonly isFull: boolean;
  readonly decisionsVersion: string;
  readonly students: readonly Enrolled[];
}

export interface KeptDecisions {
  readonly version: string;
  readonly decisions: Decisions;
}

/** In a change, `null` takes away what was set. */
export interface StudioChange {
  readonly due?: number | null;
  readonly isReturned?: boolean;
}

export interface StudentChange {
  readonly name?: string;
  readonly due?: number | null;
  readonly stuck?: null;
  readonly exhibited?: string | null;
}
