import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

/** By the rubric's own words for a number. */
const LABELS = {
  points: 'Points',
  'has costumes: at least': 'Costumes, at least',
  'makes clones: every': 'Seconds between clones',
  'falls: seconds: min': 'Seconds of falling, at least',
  'falls: seconds: max': 'Seconds of falling, at most',
  'falls: step': 'Steps of falling at a time',
  'falls again: y': 'Starts again at y',
  'moves with keys: step': 'Steps for each press',
  'changes: by': 'Changes by',
  'on sinking: below': 'When below',
  'starts at: value': 'Starts at',
  'starts at place: x': 'Starts at x',
  'starts at place: y': 'Starts at y',
  'appears at: y': 'Appears at y',
  'message: seconds': 'Seconds that it is said',
  'waits at start: seconds': 'Seconds of waiting',
  'hides: seconds': 'Seconds hidden',
  'how many: at least': 'At least',
  'how many: at most': 'At most',
  'has size: size': 'Size in %',
  'sound: at least': 'Sounds, at least',
  'kinds appear: at least': 'Kinds, at least',
  'random gifts: kinds': 'Kinds',
  'sets pace: paces': 'Speeds',
  'worth: cornered': 'A cube is worth',
  'worth: round': 'A sphere is worth',
  'worth: long': 'A capsule is worth',
};

const text = wording(defineMessages<string>('teacher.settings', LABELS));

/** A number that no built-in rubric has keeps the rubric's words. */
export function labelOf(name: string): string {
  return Object.hasOwn(LABELS, name) ? text(name) : name;
}
