import { defineMessages } from '../messages/index.ts';

export const say = defineMessages('runtime', {
  'too-deep':
    'A script of {sprite} was ended: its custom blocks called each other more than {limit, number} levels deep.',
  'text-too-long': 'A script of {sprite} was ended: it made a text longer than {limit, number} letters.',
  'list-too-long': 'A script of {sprite} was ended: it put more than {limit, number} letters in the list {list}.',
  'no-question': 'The answer in frame {frame, number} was ignored: no question was open.',
  'no-control': 'No shown control or slider is named "{name}" in frame {frame, number}.',
});
