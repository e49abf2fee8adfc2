import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const message = defineMessages('editor.sprites', {
  sprites: 'Sprites',
  stage: 'Stage',
  'stage-note': 'The stage stays still. It has backdrops, sounds and scripts of its own.',
  name: 'Sprite',
  x: 'x',
  y: 'y',
  size: 'Size',
  direction: 'Direction',
  show: 'Show sprite',
  rotation: 'Rotation style: {style}',
  'all around': 'Turn all around',
  'left-right': 'Face left or right',
  "don't rotate": 'Do not turn',
  add: 'Add sprite',
  paint: 'Paint a sprite',
  'painted-name': 'Sprite1',
  upload: 'Upload a sprite or a picture',
  'add-backdrop': 'Choose a backdrop',
  actions: 'More for {name}',
  duplicate: 'Duplicate',
  keep: 'Put in the backpack',
  export: 'Save as a file',
  delete: 'Delete',
  added: 'Added {name}',
  changed: 'Changed {name}',
  moved: 'Moved {name}',
  renamed: 'Renamed {name}',
  deleted: 'Deleted {name}',
  'not-added': 'That file could not be added',
  repaired: 'The sprite was added, with some repairs',
});

export const text = wording(message);
