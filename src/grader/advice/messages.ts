import { defineMessages } from '../../messages/index.ts';

export const say = defineMessages('advice', {
  'speech-cut':
    '{sprite} says something just before "stop all", which wipes the bubble away before anyone can read it. Use a block that speaks for some seconds.',
  'sound-cut':
    '{sprite} starts a sound just before "stop all", which cuts it off before anyone can hear it. Use a block that plays it until it is done.',
  'message-cut':
    '{sprite} broadcasts "{name}" just before "stop all", so the scripts that receive it are stopped before they begin. Use "broadcast and wait".',
  'out-of-reach':
    '{sprite} can never get as far as this test asks{costume, select, _ {} other { in the costume "{costume}"}}. The stage always keeps a bit of a sprite in view, so it stops at {axis}: {limit, number}. Test for a nearer number.',
  'tested-once':
    'An "if" in {sprite} is asked only once, right at the start. To keep watching, it needs to be inside a loop.',
  'empty-test': 'A block in {sprite} has no test in its pointy slot, so the answer is always "no".',
  'typed-name':
    'A test in {sprite} looks at the typed word "{name}", not at your variable. Drag the round variable block into the slot.',
  'hidden-touch':
    '{sprite} checks whether it is touching {other} while it is hidden. A hidden sprite touches no other sprite, so the answer is always "no".',
  'takes-clicks':
    '{sprite} follows the mouse and is solid in the middle, so it takes the clicks meant for {other}. Leave a hole in the middle of its costume.',
  'clones-multiply':
    'The clones of {sprite} feel this key too, so every press doubles them. Let another sprite create the clone.',
  missing:
    'A block in {sprite} uses the {kind, select, costumes {costume} backdrops {backdrop} sounds {sound} other {sprite}} "{name}", which is not there. Pick another from its menu.',
  'variable-not-reset':
    '"{name}" is changed but never set, so a new game goes on from where the last one left it. Set it when the game starts.',
  'position-not-reset':
    '{sprite} moves but is never put back, so a new game starts wherever the last one left it. Give it a place to start.',
  'size-not-reset': '{sprite} changes size, but its size is never set, so it stays that way in the next game.',
  'never-shown': '{sprite} hides and nothing shows it again, so it will be missing from the next game.',
  'nobody-receives': '{sprite} broadcasts "{name}", but no script starts with "when I receive {name}".',
  'nobody-sends': '{sprite} waits for the message "{name}", but nothing broadcasts it.',
  'never-cloned': '{sprite} has a script for its clones, but nothing creates a clone of it.',
  'never-called': '{sprite} defines the block "{name}", but never uses it.',
  'no-hat':
    'Some blocks in {sprite} have no hat on top, such as "when green flag clicked", so they never run in the game.',
});
