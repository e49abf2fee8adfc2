import { defineMessages } from '../messages/index.ts';
import { wording } from './wording.ts';

export const text = wording(
  defineMessages('ui', {
    close: 'Close',
    cancel: 'Cancel',
    ok: 'OK',
    dismiss: 'Dismiss',
    language: 'Language',
    'language-named': 'Language: {name}',
    'model-made':
      'The Spanish and the German were made by an AI model. No person has checked them, so they may have mistakes.',
    'language-not-loaded': 'That language could not be loaded. Check the connection and load the page again.',
    colours: 'Colours',
    device: 'Like my device',
    light: 'Light',
    dark: 'Dark',
    contrast: 'High contrast',
    loading: 'Loading…',
    failed: 'Something went wrong that is not your fault: {cause}',
  }),
);
