import { defineMessages, wordingOf } from '../messages/index.ts';

export const say = defineMessages('cli', {
  about: 'A block programming environment whose grader plays the game.',
  'about-json': 'print one JSON value and nothing else',
  'about-project': 'an .sb3, an .sb2 or a text folder',

  'in-file': '{file}: {problem}',
  warning: 'Warning: {problem}',
  'no-such-file': 'There is no such file or folder.',
  'not-allowed': 'Permission is denied.',
  'is-a-folder': 'This is a folder, where a file is needed.',
  'is-a-file': 'A part of this path is a file, where a folder is needed.',
  'disk-full': 'The disk is full.',
  'system-error': 'The system could not use it ({code}).',
  'not-whole': 'It must be a whole number from {least} to {most}.',
  wrote: 'Wrote {file}',

  'about-open': 'serve the editor on this computer',
  'about-port': 'the port to listen on; 0 takes any free one',
  'about-no-browser': 'only print the address',
  'port-unusable': 'Port {port} cannot be used ({code}). Choose another with --port.',
  'not-built': 'The editor has not been built. Run "npm run build".',
  serving: 'The editor is running. Press Ctrl+C to stop it.',

  'about-assignments': 'list the built-in assignments',
  points: '{points, plural, one {# point} other {# points}}',

  'about-sample': "write an assignment's solution, or its starter",
  'about-id': 'an id that "blockstage assignments" lists',
  'about-starter': 'write what a student starts from',
  'about-plain': 'write the solution without its bonus features',

  'about-convert': 'turn a project into an .sb3, a text folder or a playable web page',
  'about-out': 'a name that ends in .sb3 or .html, or a folder',
  'unknown-ending':
    'A project cannot be written as {ending}. Use .sb3 or .html, or end the name with / for a text folder.',
  'would-overwrite': 'This folder is not a text project, and already has a file named {name}.',

  'about-run': 'press the green flag and run with no browser, as fast as it can',
  'about-frames': 'stop after N frames of 1/30 s (300 unless --until is given)',
  'about-until': "stop when the stage's variable NAME equals VALUE",
  'about-seed': 'the seed of the random numbers',
  'about-input': 'a JSON recording of keys, clicks, answers and controls',
  'about-screenshot': 'save the stage at the end',
  'bad-until': 'Write it as NAME=VALUE, such as score=10.',
  'no-variable': 'The stage has no variable "{name}" to wait for. It has: {known}.',
  ran: 'Ran {frames, plural, one {# frame} other {# frames}} in {ms} ms{ended, select, until {, until the variable had its value} idle {, until no script was left to run} other {}}.',
  'sprite-state':
    '{name}: x {x}, y {y}, direction {direction}, size {size}, costume "{costume}"{visible, select, true {} other {, hidden}}{clones, plural, =0 {} one {, # clone} other {, # clones}}',
  said: 'Frame {frame}, {sprite}: {text}',
  'more-said': '… and {count, number} more. --json lists them all.',

  'recording-json': 'This recording is not valid JSON: {cause}',
  'recording-list': 'A recording is a JSON list, such as [\'{\'"frame": 10, "key": "a", "down": true\'}\'].',
  'in-entry': 'Entry {number}: {problem}',
  'entry-kind': 'It needs exactly one of "key", "mouse", "answer" and "control".',
  'entry-extra': '"{name}" does not belong with "{kind}".',
  'entry-frame': '"frame" must be a whole number, 0 or more.',
  'entry-key': '"key" must be one character, "space", "enter", or an arrow such as "left arrow".',
  'entry-down': '"down" must be true or false.',
  'entry-mouse': '"mouse" must be two numbers, such as [0, 50].',
  'entry-text': '"{name}" must be text or a number.',
});

/** A message as text, for help and for what the commands print. */
export const wording = wordingOf(say);
