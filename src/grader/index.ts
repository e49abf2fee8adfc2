export { grade } from './grade.ts';
export { parseRubric, type Item, type Rubric } from './rubric/rubric.ts';
export { perform, type Replay } from './trial/steps.ts';
export type { BlockPlace, Evidence, ItemKind, Mark, Report, Verdict } from './verdicts/verdict.ts';
export { COPY_LIKENESS, fingerprintOf, likeness, matchingScripts, type Fingerprint } from './fingerprint/index.ts';
export { createWordReader, readerFiles, type ReaderFile, type WordReader } from './reading/index.ts';
