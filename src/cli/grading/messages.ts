import { defineMessages, render, type MessageParams } from '../../messages/index.ts';

export const say = defineMessages('cli.grade', {
  about: 'play projects and mark them against a rubric',
  'about-assignment': 'an id that "blockstage assignments" lists, or a rubric file',
  'about-paths': 'projects, or folders of them',
  'about-jobs': 'how many to grade at once (one for each core, up to {most})',
  'about-min-points': 'end with exit status 1 if any project has fewer points',
  'bad-points': 'It must be a number, 0 or more.',

  'no-projects': 'There is no project in this folder.',
  'left-out':
    'Left out {count, plural, one {a file that is not a project} other {# files that are not projects}}: {files}',
  'our-fault': 'Blockstage failed while grading this project, which is no fault of the student’s: {cause}',
  unreadable: 'blockstage: {file}: {problem}',
  progress: 'Graded {done} of {count}: {file}',
  'too-few-points': '{count, plural, one {# project has} other {# projects have}} fewer than {least, number} points.',

  total:
    '{student}: {points, number} of {possible, plural, one {# point} other {# points}}{pending, plural, =0 {} other {, and # to review}}',
  'not-graded': '{student}: not graded. {problem}',
  pass: 'pass',
  fail: 'FAIL',
  review: 'review',
  earned: 'earned',
  'not-earned': 'not yet',
  required: 'required',
  bonus: 'bonus',
  fraction: '{points, number}/{possible, number}',
  similar: 'Much like: {files}',
  sample: 'the sample solution',
  advice: 'Advice: {advice}',
  class:
    '{title}: {count, number} graded{unreadable, plural, =0 {} other {, # not graded}}. The mean is {mean, number, ::.#} of {possible, plural, one {# point} other {# points}}.',
  'most-missed': 'Missed most often: {items}',
  'missed-by': '{id} ({count, number})',
});

export function wording(key: Parameters<typeof say>[0], params?: MessageParams): string {
  return render(say(key, params));
}
