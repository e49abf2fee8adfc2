import { screenshot } from '../../engine/index.ts';
import {
  grade,
  parseRubric,
  type Evidence,
  type Fingerprint,
  type Report,
  type WordReader,
} from '../../grader/index.ts';
import { encodePng, shrink, toBase64, type Media } from '../../media/index.ts';
import { InputError, type Message } from '../../messages/index.ts';
import { Playback } from '../../playback/index.ts';
import { readProject, type Project } from '../../project/index.ts';
import { joined, type Match } from './copies.ts';
import type { Task } from './task.ts';

const PICTURE = { width: 240, height: 180 };

/** Plain data, so that it can go to a worker. */
export interface Job {
  readonly bytes: Uint8Array;
  readonly task: Task;
  readonly matches: readonly Match[];
  readonly demonstration?: Fingerprint;
  readonly withPictures: boolean;
}

export interface Graded {
  readonly report: Report;
  readonly ms: number;
  /** The game in play, and by item the moment that shows what did not pass, as PNGs in base 64. */
  readonly cover?: string;
  readonly pictures: readonly { readonly item: string; readonly png: string }[];
}

export type Outcome = Graded | { readonly problem: Message };

export interface Tools {
  readonly media: Media;
  readonly readWords: WordReader;
  /** In milliseconds. */
  now(): number;
}

/** All that a result depends on. */
export function resultKey({ versions, seed }: Task, digest: string, matches: readonly Match[] = []): string {
  return [digest, versions.rubric, versions.grader, seed, matches.length > 0].join(' ');
}

/** An error would lose its reason on the way from a worker, so a game that cannot be graded gives an outcome too. */
export async function gradeJob(job: Job, tools: Tools): Promise<Outcome> {
  try {
    return await graded(job, tools);
  } catch (error) {
    if (error instanceof InputError) return { problem: error.reason };
    throw error;
  }
}

async function graded(job: Job, tools: Tools): Promise<Graded> {
  const { task, matches, demonstration } = job;
  const { media, readWords } = tools;
  const start = tools.now();
  const { project, warnings } = readProject(job.bytes);
  const report = await grade(project, parseRubric(task.yaml), {
    media,
    readWords,
    seed: task.seed,
    others: matches.map(({ print }) => print),
    starter: joined(task.starter, demonstration),
  });
  const ms = Math.round(tools.now() - start);
  const shown = job.withPictures ? report.verdicts : [];
  const moments = shown.flatMap(({ verdict, evidence }) => (verdict === 'pass' && evidence ? evidence : []));
  const middling = moments.toSorted((a, b) => a.frame - b.frame)[moments.length >> 1];
  return {
    report: { ...report, warnings: [...warnings, ...report.warnings] },
    ms,
    cover: middling && pictureOf(project, media, middling),
    pictures: shown.flatMap(({ id, kind, verdict, evidence }) =>
      evidence && kind !== 'bonus' && verdict !== 'pass' ? { item: id, png: pictureOf(project, media, evidence) } : [],
    ),
  };
}

function pictureOf(project: Project, media: Media, { replay, frame }: Evidence): string {
  const playback = new Playback(project, media, replay);
  while (playback.frame < frame) playback.step();
  return toBase64(encodePng(shrink(screenshot(playback.runtime), PICTURE)));
}
