export { fingerprintOf, type Fingerprint } from './fingerprint.ts';
export { COPY_LIKENESS, likeness } from './likeness.ts';
export { isStarterArt } from './starter-art.ts';
export { matchingScripts } from './matching-scripts.ts';
