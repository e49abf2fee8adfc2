import { defineMessages } from '../messages/index.ts';

export const say = defineMessages('classroom', {
  'no-project': 'No project was handed in, only this file.',
  'no-project-in-zip': 'This zip holds no project.',
  'not-unpacked': 'This file could not be unpacked. Its zip is damaged, or packed in an unusual way: unzip it first.',
  'too-deep': 'This zip lies inside more than {most} others. Unzip it first.',
  'too-large': 'This zip is larger than {most, number} MB. Unzip it, and grade the folder.',
  'too-many': 'This download holds more than {most, number} files. Unzip it, and grade it in parts.',
  'too-much':
    'This download unpacks to more than {most, number} MB, the limit for one of its size. Unzip it, and grade the folder.',
  'our-fault': 'Blockstage failed while grading this project, which is no fault of the student’s: {cause}',
  'by-hand': 'The grader could not play this file, so the teacher marks it.',
  'out-of-memory':
    'This game used up all the memory that the grader has. Look for a text or a list that keeps growing, and mark it by hand.',
  'too-slow': 'Grading was given up after {seconds, number} seconds. Play this project and mark it by hand.',

  'not-decisions': 'This is not a file of a teacher’s changes from Blockstage, or it is damaged.',
  'bad-decision': 'These changes are damaged: "{place}" is missing, or has a value that cannot be used.',
  'newer-decisions': 'These changes were saved by a newer Blockstage.',
  'other-assignment': 'These changes are for the assignment "{theirs}", not "{ours}".',
  'not-a-shard': 'This is not a shard that "blockstage grade --shard" wrote, or it is damaged.',
  'newer-shard': 'This shard was written by a newer Blockstage.',
  'other-run': 'The shards do not come from one run: their rubric, grader, files, options or number differ.',
  'shards-missing': 'Missing, of {count} shards: {missing}.',

  'not-a-gradebook':
    'This is not a grade book that Blockstage knows. Use the CSV of Canvas’s Grades page, or Moodle’s grading worksheet, with all its columns in their order.',
  'open-quote': 'A quotation mark in row {row} of the grade book is not closed as it should be.',
  'which-column': 'Choose the column for the marks. The grade book has: {columns}.',
  'no-column': 'The grade book has no column for an assignment. Make the assignment there, and export it again.',
  'word-scale': 'This assignment is marked with words in Moodle. Give it a maximum of points, and export it again.',
  'unclear-maximum': 'The maximum "{text}" in the grade book is not a clear number of points.',
  'moodle-comment': 'Blockstage gave {points, number} of {possible, number} points.',
  'moodle-missed': 'Not yet: {items}.',
});
