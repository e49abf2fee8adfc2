export { COPIES_FILE, copiesPage } from './exports/copies-page.ts';
export { classFiles, feedbackFiles } from './exports/files.ts';
export { gradesTable } from './exports/grades-table.ts';
export { autograderZip, gradescopeFailure, gradescopeResults } from './exports/gradescope.ts';
export {
  matchInWords,
  outcomeOf,
  overrideInWords,
  shortNameOf,
  statusOf,
  timeInWords,
  verdictInWords,
  wholeMarkInWords,
  worthOf,
} from './exports/phrases.ts';
export { reportPage } from './exports/report.ts';
export { resultsOf } from './exports/results.ts';
export { fillGradebook, findColumn, likelyColumn, noColumn, type Filled } from './gradebook/fill.ts';
export { classListOf, readGradebook, type Gradebook } from './gradebook/sheet.ts';
export { claimsOn, keyOf } from './intake/class-list.ts';
export { checkZipSize } from './intake/limits.ts';
export { studioSender } from './intake/sender.ts';
export { studentsOf, type Attempt, type Sorting, type Student } from './intake/students.ts';
export { readStudioFolder, studioFile, studioFolder, studioTime } from './intake/studio-folder.ts';
export { digestOf, problemOf, submissionOf, type Submission } from './intake/submission.ts';
export { parseClassList } from './intake/typed-list.ts';
export { isLitter, unpack, type Intake, type Upload } from './intake/unpack.ts';
export { betweenStudents, compareAll, joined, SAMPLE, type Match, type Matches } from './marking/copies.ts';
export {
  checkedDecisions,
  noDecisions,
  parseDecisions,
  WHOLE_MARK,
  withComment,
  withOverride,
  type Decisions,
} from './marking/decisions.ts';
export { gradeJob, resultKey, type Graded, type Job, type Outcome } from './marking/job.ts';
export { gradeEach, Lane, OUT_OF_MEMORY, type Marker } from './marking/pool.ts';
export {
  awaitsTeacher,
  gradedIn,
  meanOf,
  mostMissed,
  rowOf,
  unmetIn,
  type Cell,
  type GradedRow,
  type Marks,
  type Row,
} from './marking/rows.ts';
export { mergeShards, parseShard, shareOf, writeShard, type Share } from './marking/shards.ts';
export { pairsIn, ScriptMatcher, type Programs } from './marking/side-by-side.ts';
export { solutionsOf, taskFor, taskOf, type Task } from './marking/task.ts';
export {
  formOf,
  mistakeIn,
  withItemByHand,
  withKind,
  withoutItem,
  withValue,
  type ItemForm,
  type PartForm,
  type Setting,
} from './rubric-form.ts';
