import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const message = defineMessages('editor.storage', {
  newer: 'This was saved by a newer Blockstage. Load the page again to get the new one.',
  'not-here': 'That project is not saved in this browser. If you have it as a file, open the file.',
  copy: '{name} (copy)',
  'two-tabs': 'This project is open twice',
  'saved-as-copy': 'This project was changed in another tab, so your work here is now saved as “{name}”.',
  failed: 'This browser could not save your work. Save it as a file to keep it.',
  saved: 'Saved in this browser',
  points: 'Earlier versions',
  'points-why': 'Blockstage keeps one every few minutes. It opens as a copy, so what you have now stays safe.',
  'no-points': 'There are none yet. The first is kept when you change something.',
  'point-time': '{when, date, medium}, {when, time, short}',
  'point-name': '{name} ({when, time, short})',
  saving: 'Saving…',
  'not-saved': 'Not saved! Save a file',
});

export const text = wording(message);
