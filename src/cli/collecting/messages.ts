import { defineMessages, wordingOf } from '../../messages/index.ts';

const say = defineMessages('cli.studio', {
  about: 'collect a class’s hand-ins into a folder, until a deadline',
  'about-folder': 'where hand-ins are kept; the same folder goes on with the same studio',
  'about-due': 'close at TIME, such as 2027-01-15T17:00',
  'about-host': 'the address to listen on; 0.0.0.0 lets the local network in',
  'about-url': 'the address at which a proxy shows the studio',
  'about-jobs': 'grade N games at once (one less than there are cores, up to {most})',
  'bad-url': 'It must be a link that starts with http:// or https://.',
  students: 'Students: {url}',
  'other-network': '      or: {url}',
  teacher: 'Teacher:  {url}',
  'keep-secret': 'Keep the teacher’s link to yourself: it opens everything.',
  'only-here': 'Only this computer can reach the studio. Add --host 0.0.0.0 to let the class in.',
  moved: 'The port is not that of the last run, so give out the links again.',
  due: 'The deadline is {due, date, full}, {due, time, long}.',
  'no-due': 'There is no deadline. The teacher’s page can set one.',
  running: 'The studio of "{title}" is running. Press Ctrl+C to stop it.',

  'about-hand-in': 'hand a project in to a studio',
  'about-link': 'the link that the teacher gave out',
  'about-name': 'your name, for your first hand-in',
  'about-code': 'your personal code, to hand in again as the same student',
  'who-is-it': 'error: Say who hands in, with --name or --code.',
  receipt: 'Handed in for {name} on {at, date, medium} at {at, time, long}. Receipt: {digest}',
  code: 'Your code is {code}. Give it as --code to hand in again, or type it at the link to see your marks.',
});

export const wording = wordingOf(say);
