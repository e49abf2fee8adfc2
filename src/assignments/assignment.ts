import * as z from 'zod';
import { currentTranslations, rubricWords, type Language } from '../messages/index.ts';
import { decodeText, type Project } from '../project/index.ts';
import { readTextProject, YamlFile } from '../text/index.ts';
import type { OwnAssignment } from './own.ts';

/** `plain` is a solution without the bonus features. */
export type Version = 'starter' | 'solution' | 'plain';

export interface Assignment {
  readonly id: string;
  readonly title: string;
  /** The sum of its rubric's points. */
  readonly points: number;
  /** The rubric, as YAML. */
  readonly rubric: string;
  /** Where a page finds a picture of the game. */
  readonly pictureUrl?: string;
  /** What it was made from, if a teacher made it. Its solution may then be played but not opened. */
  readonly own?: OwnAssignment;
  /** A site can be built without solutions. */
  readonly hasSolution: boolean;
  /** Whether it has a plain solution apart from the full one. */
  readonly hasPlain: boolean;
  /** What the student is asked to make, as Markdown. It is in the user's language unless another is named. */
  task(language?: Language): Promise<string>;
  /** For each step of the task, the ids of the rubric items that tick it off. */
  steps(): Promise<string[][]>;
  /** Without a plain solution of its own, `plain` gives the full one. */
  project(version: Version): Promise<Project>;
}

/** The files of one sample's folder, by their paths within it, each loaded when it is asked for. */
export type SampleFiles = ReadonlyMap<string, () => Promise<Uint8Array>>;

/** The first line of a translated task, which says what it was made from. */
const TRANSLATION_NOTE = /^<!--.*-->\s*/;

const STEPS = 'steps.yaml';

const heading = z.object({
  title: z.preprocess((title) => (typeof title === 'number' ? String(title) : title), z.string()),
  items: z.array(z.object({ points: z.number().default(0) })).default([]),
});

const steps = z.array(z.array(z.string()));

export function headingOf(rubric: string): Pick<Assignment, 'title' | 'points'> {
  const file = new YamlFile('rubric.yaml', rubric);
  const { title, items } = file.read(heading, file.data);
  return { title, points: items.reduce((sum, item) => sum + item.points, 0) };
}

export function assignmentOf(id: string, rubric: string, files: SampleFiles, pictureUrl?: string): Assignment {
  const hasPlain = files.has('plain/project.yaml');
  // Reading a whole rubric is slow, and most pages want only the title.
  const { title } = headingOf(/^title:.*/m.exec(rubric)?.[0] ?? rubric);
  return {
    id,
    get title() {
      return rubricWords(title);
    },
    get points() {
      return headingOf(rubric).points;
    },
    rubric,
    pictureUrl,
    hasSolution: files.has('solution/project.yaml'),
    hasPlain,
    async task(language = currentTranslations().language) {
      const load = files.get(`task.${language}.md`) ?? files.get('task.md');
      return decodeText((await load?.()) ?? new Uint8Array()).replace(TRANSLATION_NOTE, '');
    },
    async steps() {
      const bytes = await files.get(STEPS)?.();
      return bytes ? new YamlFile(STEPS, decodeText(bytes)).read(steps) : [];
    },
    async project(version) {
      const folder = version === 'plain' && !hasPlain ? 'solution' : version;
      return { ...readTextProject(await seenFrom(`${folder}/`, files)), assignment: id };
    },
  };
}

/** A version may use the art of another, as `../solution/bowl.svg`. */
async function seenFrom(folder: string, files: SampleFiles): Promise<Map<string, Uint8Array>> {
  const inFolders = [...files].filter(([path]) => path.includes('/'));
  const loading = inFolders.map(async ([path, load]) => {
    const relative = path.startsWith(folder) ? path.slice(folder.length) : `../${path}`;
    return [relative, await load()] as const;
  });
  return new Map(await Promise.all(loading));
}
