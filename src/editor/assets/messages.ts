import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const message = defineMessages('editor.assets', {
  list: '{noun, select, costume {Costumes} backdrop {Backdrops} other {Sounds}}',
  name: '{noun, select, costume {Costume name} backdrop {Backdrop name} other {Sound name}}',
  choose: '{noun, select, costume {Choose a costume} backdrop {Choose a backdrop} other {Choose a sound}}',
  upload: 'Upload',
  'drop-hint':
    '{noun, select, sound {You can also drop WAV or MP3 files here.} other {You can also drop pictures here.}}',
  'no-sounds': 'No sounds yet. Choose one from the library, or upload your own.',
  earlier: 'Move up',
  later: 'Move down',
  duplicate: 'Duplicate',
  export: 'Save as a file',
  delete: 'Delete',
  play: 'Play',
  stop: 'Stop playing',
  measures: '{width} × {height}',
  seconds: '{seconds, number, ::.00} s',
  added: 'Added {name}',
  renamed: 'Renamed {name}',
  moved: 'Moved {name}',
  deleted: 'Deleted {name}',
  'not-added': 'Some files could not be added',
});

export const text = wording(message);
