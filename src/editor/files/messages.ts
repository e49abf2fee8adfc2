import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const message = defineMessages('editor.files', {
  untitled: 'My game',
  'not-opened': '“{name}” could not be opened',
  'not-found': 'That project could not be opened',
  'not-fetched': 'The file could not be fetched. Is “blockstage open” still running?',
  'work-untouched': 'The project that you had open has not changed.',
  warnings: 'The project opened, with some notes',
  'name-it': 'Name your project',
  name: 'Project name',
  save: 'Save',
  'not-saved': 'The file could not be made',
  'at-risk': 'Your work is not saved',
  'at-risk-why': 'This browser could not save “{name}”. Save it as a file before you go on, or it will be lost.',
  'save-and-go': 'Save a file and go on',
  'lose-it': 'Go on without it',
});

export const text = wording(message);
