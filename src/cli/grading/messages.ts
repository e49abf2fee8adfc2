import { defineMessages, render, type MessageParams } from '../../messages/index.ts';

export const say = defineMessages('cli.grade', {
  about: 'play projects and mark them against a rubric',
  'about-assignment': 'an id that "blockstage assignments" lists, or a rubric or assignment file',
  'about-paths': 'projects, or folders or zips of them',
  'about-jobs': 'how many to grade at once (one for each core, up to {most})',
  'about-min-points': 'end with exit status 1 if any project has fewer points',
  'about-out': 'write the report, grades.csv, results.json, junit.xml and each student’s feedback there',
  'about-gradebook': 'fill in a copy of this export from Canvas or Moodle',
  'about-column': 'the grade book’s column for the marks',
  'about-shard': 'grade only the Ith of N shares of the class',
  'about-due': 'mark what came after this time as late',
  'about-class-list': 'a name on each line, to show who is missing',
  'about-overrides': 'the changes that were saved from the teacher’s page',
  'about-demonstration': 'a project that was shown in class, and so is nobody’s copy',
  'about-gradescope': 'write one student’s results there, as Gradescope reads them',
  'about-merge': 'join the shards of a graded class',
  'about-shards': 'the folders that "grade --shard I/N --out DIR" wrote',
  'about-autograder': 'write an autograder for Gradescope',
  'about-autograder-zip': 'the zip to upload',
  'bad-shard': 'It must be like 2/4, from 1/N to N/N.',
  'bad-time': 'It must be a time like 2027-01-15T17:00, with an offset like -08:00 unless it is local.',
  'bad-points': 'It must be a number, 0 or more.',

  'no-projects': 'There is no project in this folder.',
  'left-out':
    'Left out {count, plural, one {a file that is not a project} other {# files that are not projects}}: {files}',
  'not-a-file': 'This is neither a file nor a folder that can be opened.',
  unreadable: 'blockstage: {file}: {problem}',
  progress: 'Graded {done} of {count}: {file}',
  'wrote-copies': 'Some programs are built alike. Their scripts stand side by side in {file}',
  'copies-in-shards': 'Some programs are built alike. Their scripts stand side by side in each shard’s {file}',
  'too-few-points': '{count, plural, one {# project has} other {# projects have}} fewer than {least, number} points.',
  filled: 'Wrote {count, plural, one {# mark} other {# marks}} in the column "{column}": {file}',
  'book-notFinal': 'Left as they were, until you have reviewed them: {names}',
  'book-notGraded': 'Left as they were, since their files could not be graded: {names}',
  'book-missing': 'Left as they were, since no file was found for them: {names}',
  'book-excused': 'Left excused: {names}',
  'book-unmatched': 'Not found in the grade book: {names}',

  missing: '{student}: nothing handed in.',
  'handed-in': 'Handed in: {when}',
  'also-handed-in': 'Not counted: {files}',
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
    '{title}: {count, number} graded{unreadable, plural, =0 {} other {, # not graded}}{missing, plural, =0 {} other {, # missing}}. The mean is {mean, number, ::.#} of {possible, plural, one {# point} other {# points}}.',
  'most-missed': 'Missed most often: {items}',
  'missed-by': '{id} ({count, number})',
});

export function wording(key: Parameters<typeof say>[0], params?: MessageParams): string {
  return render(say(key, params));
}
