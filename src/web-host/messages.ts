import { defineMessages } from '../messages/index.ts';

export const say = defineMessages('web-host', {
  'not-loaded': 'A part of Blockstage could not be loaded. Check the connection and load the page again.',
  newer: 'What this browser keeps was saved by a newer Blockstage. Load the page again to get the new one.',
});
