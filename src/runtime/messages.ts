import { defineMessages } from '../messages/index.ts';

export const say = defineMessages('runtime', {
  'too-deep':
    'A script of {sprite} was ended: its custom blocks called each other more than {limit, number} levels deep.',
  'text-too-long': 'A script of {sprite} was ended: it made a text longer than {limit, number} letters.',
  'out-of-memory': 'The game was stopped: it needed more than {limit, number} MB of memory. {cause}',
  'held-by-variable': 'The variable "{name}" took the most.',
  'held-by-list': 'The list "{name}" took the most.',
  'held-by-clones': 'The clones of {name} took the most, each with its own variables and lists.',
  'held-by-scripts': 'The running scripts of {name} took the most.',
  'held-by-calls': 'Custom blocks of {name} that kept calling each other took the most.',
  'held-by-questions': 'Questions of {name} that waited for an answer took the most.',
  'no-question': 'The answer in frame {frame, number} was ignored: no question was open.',
  'no-control': 'No shown control or slider is named "{name}" in frame {frame, number}.',
});
