import { defineMessages } from '../../messages/index.ts';
import { wording } from '../../ui/index.ts';

export const message = defineMessages('editor.assignment', {
  panel: 'Assignment',
  close: 'Close the task',
  pick: 'Which game are you making?',
  chose: 'Chose {title}',
  views: 'Task or results',
  task: 'Task',
  results: 'Results',
  done: 'Done',
  partly: '{passed} of {count} work',
  print: 'Print the task',
});

export const text = wording(message);
