import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const message = defineMessages('editor.assets', {
  list: '{noun, select, costume {Costumes} backdrop {Backdrops} other {Sounds}}',
  name: '{noun, select, costume {Costume name} backdrop {Backdrop name} other {Sound name}}',
  choose: '{noun, select, costume {Choose a costume} backdrop {Choose a backdrop} other {Choose a sound}}',
  upload: 'Upload',
  'choose-briefly': 'Choose',
  paint: 'Paint',
  record: 'Record',
  make: 'Make',
  'about-paint': '{noun, select, backdrop {Paint a new backdrop} other {Paint a new costume}}',
  'about-record': 'Record a sound',
  'about-make': 'Make a game sound',
  'about-upload':
    '{noun, select, sound {Upload WAV or MP3 files} other {Upload pictures}}. You can also drop them here.',
  'blank-name': '{noun, select, backdrop {backdrop1} other {costume1}}',
  'no-sounds': 'No sounds yet. Choose one, make one or record your own.',
  'cannot-paint': 'This picture cannot be painted on, since its file is missing or damaged.',
  earlier: 'Move up',
  later: 'Move down',
  duplicate: 'Duplicate',
  export: 'Save as a file',
  delete: 'Delete',
  measures: '{width} × {height}',
  painted: 'Painted {name}',
  changed: 'Changed {name}',
  added: 'Added {name}',
  renamed: 'Renamed {name}',
  moved: 'Moved {name}',
  deleted: 'Deleted {name}',
  'not-added': 'Some files could not be added',
});

export const text = wording(message);
