import { readStudioFolder } from './studio-folder.ts';

/** Who a download says that a file is from. */
export interface Sender {
  /** The system and its number for the student, such as `canvas:4821`. */
  readonly id: string;
  readonly name: string;
  /** What a file's name must start with for the system to hand it back to this student. */
  readonly prefix: string;
  /** Only Canvas says this, and it numbers its uploads in their order. */
  readonly canvas?: { readonly isLate: boolean; readonly upload: number };
}

const CANVAS =
  /^(?<name>[\p{L}\p{M}\d_'-]*?\p{L}[\p{L}\p{M}\d'-]*?)_(?<late>late_)?(?<id>\d+)_(?:(?<upload>\d+)_(?=.)|(?=(?:text|link)\.html$))/iu;
const CANVAS_ANONYMOUS = /^(?<late>LATE_)?(?<name>anon_(?<id>[a-z\d]+))_(?<upload>\d+)_/i;
const MOODLE = /^(?<name>.+?)(?:_(?<id>\d+))?_assignsubmission_[a-z]+/;
/** `game_2027_01_15.sb3` and `game_1_2_final.sb3` are no Canvas names. Its uploads have long had numbers this high. */
const FEWEST_UPLOAD_DIGITS = 3;
const DATE = /_(19|20)\d\d[01]\d[0-3]\d_/;

const STUDIO = 'studio:';

export function studioSender(name: string, id: string): Sender {
  return { id: STUDIO + id, name, prefix: `${name}_${id}_` };
}

export function isOfStudio({ id }: Sender): boolean {
  return id.startsWith(STUDIO);
}

/** Reads the name of one file or folder. */
export function senderOf(part: string): Sender | undefined {
  const studio = readStudioFolder(part);
  if (studio) return studioSender(studio.name, studio.id);
  const moodle = MOODLE.exec(part)?.groups;
  if (moodle?.name) {
    const { name, id } = moodle;
    return { id: `moodle:${id ?? name}`, name, prefix: `${name}_${id ?? ''}_assignsubmission_file_` };
  }
  const match = CANVAS_ANONYMOUS.exec(part) ?? CANVAS.exec(part);
  if (!match?.groups) return undefined;
  const { name = '', late, id, upload } = match.groups;
  if ((upload && upload.length < FEWEST_UPLOAD_DIGITS) || DATE.test(match[0])) return undefined;
  const canvas = { isLate: late !== undefined, upload: Number(upload ?? 0) };
  return { id: `canvas:${id}`, name, prefix: match[0], canvas };
}
