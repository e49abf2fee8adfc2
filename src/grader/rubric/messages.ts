import { defineMessages } from '../../messages/index.ts';

export const say = defineMessages('rubric', {
  'not-a-rubric': 'A rubric has a "title" and a list of "items".',
  'newer-version': 'This rubric has version {version}, so it was made for a newer Blockstage. Please update.',
  'unknown-key': 'There is no setting "{name}" here.',
  'unknown-choice': 'There is no {what} "{name}".',
  'one-choice': 'Name one {what} here. For several, make a list with a dash before each.',
  'unknown-role': 'No role "{name}" is declared under "roles", above this line.',
  'wrong-role':
    'The role "{name}" is {kind, select, variable {a variable, but a sprite} other {a sprite, but a variable}} is needed here.',
  'unknown-item': 'No item has the id "{name}".',
  'needs-itself': 'Items cannot need each other in a circle, as "{name}" does.',
  'repeated-id': 'Another item has the id "{name}" too.',
  'points-not-scored': 'Only a scored item has points. Leave out "points" or "kind".',
  'no-points': 'A scored item needs "points". Without points, give it "kind: required" or "kind: bonus".',
  'parts-and-check': 'An item has either a "check" or "parts".',
  'parts-sum': 'The parts add up to {sum, number}, but the item has {points, number}.',
  'missing-key': '"{name}" is missing.',
  'needs-either': '"{name}" needs "{first}" or "{second}".',
  'no-keys': 'Name at least one key, and the way that it goes.',
  'no-value': '"{name}" needs a value after its colon.',
  'plain-number': '"{name}" needs a plain number such as {number}, without quotation marks, a comma or a unit.',
  'bad-value': '"{name}" has a value that cannot be used: {cause}.',
});
