export { grade, type GradeOptions } from './grade.ts';
export { parseRubric, type Item, type Rubric } from './rubric/rubric.ts';
export { perform, type Replay, type Step } from './trial/steps.ts';
export type { BlockPlace, Evidence, ItemKind, Mark, Report, Verdict } from './verdicts/verdict.ts';
