import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { deflateSync, strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { assignmentFrom, listAssignments, readOwnAssignment } from '../../src/assignments/index.ts';
import * as classroom from '../../src/classroom/index.ts';
import { readRecording } from '../../src/cli/recording.ts';
import { deliver } from '../../src/editor/edits/carrying.ts';
import { parcelOfText } from '../../src/editor/edits/script-text.ts';
import { capture, load, run, screenshot } from '../../src/engine/index.ts';
import { fingerprintOf, parseRubric } from '../../src/grader/index.ts';
import { InputError } from '../../src/messages/index.ts';
import { inflate64 } from '../../src/project/deflate64.ts';
import { openZip, readProject, readSprite, writeSb3, writeSprite, type Project } from '../../src/project/index.ts';
import type { RecordedInput } from '../../src/runtime/index.ts';
import { readLink } from '../../src/shelf/index.ts';
import { refusal } from '../../src/studio-protocol/index.ts';
import { openFolder as openStudio } from '../../src/studio/storage/folder.ts';
import { printScripts, readTextProject, writeTextProject } from '../../src/text/index.ts';
import { marksOf } from '../../tests/classroom/classes.ts';
import { costumeOf } from '../../tests/media/making.ts';
import { DOT } from '../../tests/project/making.ts';
import { media } from '../../tests/support/media.ts';
import { mutatedBytes, mutatedJson, mutatedText, mutatedYaml, type Dice } from './mutations.ts';
import {
  bitmaps,
  classLists,
  drawings,
  fixture,
  handIns,
  oldProgram,
  projects,
  recording,
  shardRuns,
  sounds,
  studioFiles,
} from './originals.ts';

interface Parser {
  /** A damaged file. */
  make(dice: Dice): Uint8Array;
  /** Reads it, and uses the result as the product would. It may throw an `InputError`, and nothing else. */
  use(bytes: Uint8Array, dice: Dice): unknown;
}

type Files = Record<string, Uint8Array>;

const zipped = (files: Files) => zipSync(files, { level: 0, mtime: '2027-01-10T12:00' });
const textOf = (name: string) => fixture(name).toString();

function withMutated(dice: Dice, files: Files, ending: RegExp): Uint8Array {
  const name = dice.pick(Object.keys(files).filter((each) => ending.test(each)));
  const mutated = name.endsWith('.json') ? mutatedJson : name.endsWith('.yaml') ? mutatedYaml : mutatedText;
  return zipped({ ...files, [name]: strToU8(mutated(dice, strFromU8(files[name]!))) });
}

/** What was accepted must not be refused later. */
function accepted(what: string, use: () => unknown): void {
  try {
    use();
  } catch (error) {
    throw error instanceof InputError ? new Error(`${what}: ${error.message}`, { cause: error }) : error;
  }
}

async function play(project: Project, dice: Dice, inputs: RecordedInput[] = []): Promise<void> {
  const runtime = await load(project, { media, mode: dice.pick(['fast', 'traced', 'live'] as const) });
  run(runtime, { frames: 4, inputs });
  dice.pick([
    () => screenshot(runtime),
    () => fingerprintOf(project),
    () => accepted('Our own .sb3', () => readProject(writeSb3(capture(runtime)))),
    () => accepted('Our own text', () => readTextProject(writeTextProject(project))),
  ])();
}

function draw(bytes: Uint8Array): void {
  const picture = media.picture(costumeOf(bytes));
  const { width, height, data } = picture.pixels(1);
  if (data.length !== width * height * 4) throw new Error('The pixels do not fill the picture.');
  if (!Number.isFinite(picture.width + picture.height)) throw new Error('The picture has no size.');
  picture.svgForDeviceFonts();
  picture.svgForEditing();
  media.costumeFromFile('upload', bytes);
}

const sb3s = projects.map((project) => unzipSync(writeSb3(project)));
const sprites = projects.flatMap((project) => project.sprites.map((sprite) => unzipSync(writeSprite(sprite))));
const folders = projects.map((project) => Object.fromEntries(writeTextProject(project)));
const openProject = (bytes: Uint8Array, dice: Dice) => play(readProject(bytes).project, dice);
const openFolder = (bytes: Uint8Array, dice: Dice) =>
  play(readTextProject(new Map(Object.entries(unzipSync(bytes)))), dice);

const packed = [fixture('settings-1.sb3'), fixture('class/deflate64.zip'), zipped({ 'é/a.txt': DOT })];
/** Each is named by the number of the project that it was copied from. */
const clippings = projects.flatMap((project, number) =>
  project.sprites.map((sprite) => ({ [number]: strToU8(printScripts(project, sprite)) })),
);

/** With a seal that fits, damage reaches the code behind the seal. A shard of version 1 has none. */
function resealed(json: string): string {
  try {
    const { seal, ...contents } = JSON.parse(json);
    return JSON.stringify({ ...contents, seal: seal && classroom.digestOf(strToU8(JSON.stringify(contents))) });
  } catch {
    return json;
  }
}

async function openStudioIn(bytes: Uint8Array, folder: string): Promise<void> {
  for (const [path, contents] of Object.entries(unzipSync(bytes))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  const { settings, lockers } = await openStudio(folder, 'warm-up', undefined);
  const records = [settings.value, ...[...lockers.values()].map(({ record }) => record)];
  for (const { due = 0 } of records) refusal('closed', { due });
}

function editRubric(rubric: string, dice: Dice): void {
  const { items } = classroom.formOf(rubric);
  const longer = classroom.withItemByHand(rubric, 'Looks good');
  const changed = classroom.withKind(longer, dice.between(0, items.length - 1), dice.pick(['scored', 'bonus']));
  parseRubric(classroom.withoutItem(changed, dice.pick(items).id));
  assignmentFrom({ id: 'own', basedOn: listAssignments()[0]!.id, rubric, task: '' });
}

function report(marks: classroom.Marks): void {
  classroom.classFiles(marks);
  classroom.feedbackFiles(marks);
}

/** Each reader that we wrote, by the name that the command takes. */
export const parsers: Readonly<Record<string, Parser>> = {
  sb3: { make: (dice) => withMutated(dice, dice.pick(sb3s), /\.json$/), use: openProject },
  sb2: {
    make(dice) {
      const program = strToU8(JSON.stringify(oldProgram(dice)));
      const files = { 'project.json': program, '0.svg': DOT, '1.png': dice.pick(bitmaps), '0.wav': dice.pick(sounds) };
      return withMutated(dice, files, /\.json$/);
    },
    use: openProject,
  },
  sprite3: {
    make: (dice) => withMutated(dice, dice.pick(sprites), /\.json$/),
    use: (bytes, dice) => play({ ...projects[0]!, monitors: [], sprites: [readSprite(bytes).sprite] }, dice),
  },
  scripts: { make: (dice) => withMutated(dice, dice.pick(folders), /\.blocks$/), use: openFolder },
  pasted: {
    make: (dice) => withMutated(dice, dice.pick(clippings), /./),
    use(bytes, dice) {
      const [number, text] = Object.entries(unzipSync(bytes))[0]!;
      const project = projects[Number(number)]!;
      const target = dice.pick([project.stage, ...project.sprites]);
      const parcel = parcelOfText(project, target, strFromU8(text));
      return play(deliver(project, target.id, parcel, { x: 0, y: 0 }, 'pasted'), dice);
    },
  },
  'project-yaml': { make: (dice) => withMutated(dice, dice.pick(folders), /\.yaml$/), use: openFolder },
  zip: {
    make: (dice) => mutatedBytes(dice, dice.pick(packed)),
    use: (bytes) => openZip(bytes).forEach((entry) => entry.unpack()),
  },
  deflate64: {
    make: (dice) => mutatedBytes(dice, deflateSync(strToU8(dice.pick(drawings)), { level: dice.pick([0, 1, 9]) })),
    use: (bytes, dice) => inflate64(bytes, dice.pick([0, 1000, 1_000_000])),
  },
  svg: { make: (dice) => strToU8(mutatedText(dice, dice.pick(drawings))), use: draw },
  bitmap: { make: (dice) => mutatedBytes(dice, dice.pick(bitmaps)), use: draw },
  sound: {
    make: (dice) => mutatedBytes(dice, dice.pick(sounds)),
    async use(bytes) {
      const sound = media.soundFromFile('upload', bytes);
      if (!(media.seconds(sound) >= 0)) throw new Error('The sound has no length.');
      if ((await media.samples(sound)).channels.length === 0) throw new Error('The sound has no channel.');
    },
  },
  rubric: {
    make: (dice) => strToU8(mutatedYaml(dice, dice.pick(listAssignments()).rubric)),
    use(bytes, dice) {
      const rubric = strFromU8(bytes);
      parseRubric(rubric);
      accepted('An edited rubric', () => editRubric(rubric, dice));
    },
  },
  assignment: {
    make: (dice) => withMutated(dice, unzipSync(fixture('class/own-1.blockstage')), /./),
    use: (bytes) => classroom.taskFor(assignmentFrom(readOwnAssignment(bytes)), 1),
  },
  link: {
    make(dice) {
      const own = fixture('class/own-1.blockstage');
      const code = Buffer.from(dice.chance(0.5) ? mutatedBytes(dice, own) : own).toString('base64url');
      return strToU8(dice.chance(0.5) ? mutatedText(dice, code) : code);
    },
    use: (bytes) => classroom.taskFor(assignmentFrom(readLink(strFromU8(bytes))), 1),
  },
  recording: {
    make: (dice) => strToU8(mutatedJson(dice, recording)),
    use: (bytes, dice) => play(dice.pick(projects), dice, readRecording(bytes)),
  },
  intake: {
    make(dice) {
      const [name, bytes] = dice.pick(Object.entries(handIns));
      const changed = dice.chance(0.3) ? mutatedBytes(dice, bytes) : bytes;
      const download = zipped({ ...handIns, [mutatedText(dice, name).slice(0, 9000)]: changed });
      return dice.chance(0.3) ? mutatedBytes(dice, download) : download;
    },
    use(bytes) {
      const marks = marksOf({ 'class.zip': bytes }, { classList: [{ name: 'Jane Doe' }] });
      const fault = marks.rows.find((row) => row.status === 'unreadable' && row.problem.key.endsWith('our-fault'));
      if (fault) throw new Error(JSON.stringify(fault));
      report(marks);
    },
  },
  gradebook: {
    make: (dice) => strToU8(mutatedText(dice, textOf(dice.pick(['class/canvas.csv', 'class/moodle.csv'])))),
    use(bytes) {
      const book = classroom.readGradebook(bytes);
      const column = classroom.likelyColumn(book, 'Warm-up');
      if (column === undefined) throw classroom.noColumn(book);
      classroom.fillGradebook(book, column, marksOf(handIns, { classList: classroom.classListOf(book) }));
    },
  },
  'class-list': {
    make: (dice) => strToU8(mutatedText(dice, dice.pick(classLists))),
    use: (bytes) => marksOf({ 'Jane Doe.sb3': DOT }, { classList: classroom.parseClassList(strFromU8(bytes)) }),
  },
  changes: {
    make: (dice) => strToU8(mutatedJson(dice, textOf('class/changes-1.json'))),
    use: (bytes) => report(marksOf(handIns, classroom.parseDecisions(strFromU8(bytes), 'warm-up'))),
  },
  shard: {
    make(dice) {
      const shards = dice.pick(shardRuns);
      const at = dice.between(0, shards.length - 1);
      const changed = mutatedJson(dice, shards[at]!);
      const all = shards.with(at, dice.chance(0.95) ? resealed(changed) : changed);
      return zipped(Object.fromEntries(all.map((shard, index) => [`${index}.json`, strToU8(shard)])));
    },
    use(bytes) {
      const [first, ...others] = Object.values(unzipSync(bytes)).map((file) => classroom.parseShard(strFromU8(file)));
      const marks = classroom.mergeShards([first!, ...others]);
      const book = classroom.readGradebook(fixture('class/moodle.csv'));
      report(marks);
      classroom.fillGradebook(book, book.columns[0]!, marks);
    },
  },
  'studio-folder': {
    make: (dice) => withMutated(dice, studioFiles, /\.json$/),
    use(bytes) {
      const folder = mkdtempSync(join(tmpdir(), 'blockstage-fuzz-'));
      return openStudioIn(bytes, folder).finally(() => rmSync(folder, { recursive: true }));
    },
  },
};
