export * from './hands.ts';
export { Lab, OutOfBudget, TrialsTooLarge, type Gauge } from './lab.ts';
export { lookAt, type Look, type Moment } from './moment.ts';
export { setTo, type Action, type Step } from './steps.ts';
export { inSeconds, seconds, Trial, type Order } from './trial.ts';
