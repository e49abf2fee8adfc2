import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const text = wording(
  defineMessages('editor.offline', {
    update: 'There is a new Blockstage.',
    'part-missing': 'A part of Blockstage could not be loaded. There may be a new version, or no connection.',
    restart: 'Save and restart',
  }),
);
