import { defineMessages } from '../messages/index.ts';

export const say = defineMessages('studio.server', {
  damaged: '{file} is damaged. Put back a copy of it. The hand-ins can still be graded with "blockstage grade".',
  newer: '{file} was written by a newer Blockstage.',
  'other-assignment': 'This folder is the studio of "{theirs}". Choose another folder for "{ours}".',
  running: 'A studio is already running on this folder, on port {port}.',
  'cannot-listen': 'Port {port} of {host} cannot be used ({code}). Choose another with --port or --host.',
});
