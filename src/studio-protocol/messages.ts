import { defineMessages } from '../messages/index.ts';

export const say = defineMessages('studio', {
  unreachable: 'The studio does not answer. Check the connection, or ask your teacher whether it is running.',
  'odd-answer': 'The answer did not come from a studio (HTTP {status}). Check the link.',
  'wrong-link': 'There is no studio at this link. Ask your teacher for the right one.',
  'not-teacher': 'This is not the teacher’s link. The command that started the studio printed it.',
  'signed-out': 'You are not signed in. Sign in again with your code.',
  'wrong-code': 'Nobody here has that code. Check it, or ask your teacher to look it up.',
  'bad-name': 'A name needs a letter or a digit, and at most {most, number} characters.',
  'bad-request': 'The studio cannot use this request.',
  'not-found': 'The studio does not have that, or no longer has it.',
  'too-often': 'That was too much at once. Try again in {seconds, plural, one {# second} other {# seconds}}.',
  'too-many-students': 'This studio has {most, number} students, and takes no more. Tell your teacher.',
  closed: 'The studio closed on {due, date, medium} at {due, time, short}, so this was not handed in.',
  'not-a-project': 'This file is not an .sb3 project.',
  'too-large':
    'This project is larger than the {most, number} MB that a studio takes. Remove a long sound or a large picture.',
  'too-many-attempts':
    'You have reached the limit of {count, number} hand-ins or {most, number} MB. Tell your teacher.',
  'studio-full': 'The studio holds its limit of {most, number} MB, so this was not stored. Tell your teacher.',
  'disk-full': 'The studio’s disk is full, so this was not stored. Tell your teacher.',
  'changed-elsewhere': 'This was changed somewhere else meanwhile.',
  fault: 'The studio failed, so this was not done. Tell your teacher.',
});
