import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const message = defineMessages('editor.storage', {
  newer: 'This was saved by a newer Blockstage. Load the page again to get the new one.',
  'not-here': 'That project is not saved in this browser. If you have it as a file, open the file.',
  copy: '{name} (copy)',
  'saved-as-copy': 'This project was changed in another tab, so your work here is now saved as “{name}”.',
  failed: 'This browser could not save your work. Save it as a file to keep it.',
  saved: 'Saved in this browser',
  saving: 'Saving…',
  'not-saved': 'Not saved! Save a file',
});

export const text = wording(message);
