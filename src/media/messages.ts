import { defineMessages } from '../messages/index.ts';

export const message = defineMessages('media', {
  'costume-problem': 'The picture “{name}” of {owner} is shown as a question mark: {cause}.',
  'sound-problem': 'The sound “{name}” of {owner} is silent: {cause}.',
  'cannot-add': '“{name}” cannot be added: {cause}.',
  missing: 'its file is missing from the project',
  empty: 'the file is empty',
  damaged: 'the file is damaged',
  'not-a-picture': 'it is not an SVG, PNG, JPEG, GIF or BMP picture',
  webp: 'it is a WebP picture, which must be saved as a PNG first',
  'too-many-pixels': 'it is {width} by {height} pixels, and a picture may have {limit} million at most',
  'too-many-bytes': 'the file is larger than {limit} MB',
  'not-a-sound': 'it is not a WAV or MP3 sound',
  'unknown-encoding': 'it is a compressed kind of WAV that must be saved as a plain WAV or an MP3 first',
  'too-long': 'it is longer than {limit} minutes',
  'unnamed-costume': 'costume',
  'unnamed-sound': 'sound',
});
