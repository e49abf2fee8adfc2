import { existsSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { grade, parseRubric, type Report, type Rubric, type Verdict } from '../../src/grader/index.ts';
import type { Project } from '../../src/project/index.ts';
import { readFolder, type Change } from './folders.ts';
import { media } from './media.ts';
import { wordReader } from './word-reader.ts';

const root = new URL('../../', import.meta.url);

/** A game, and the verdicts that a fair teacher gives it. Every item that is not named should pass. */
export interface LabelledGame {
  readonly name: string;
  readonly read: () => Project;
  readonly fail: readonly string[];
  /** Not judged. */
  readonly either: readonly string[];
  /** The bonus items that it earns. Without this, bonus items are not judged. */
  readonly bonus?: readonly string[];
}

interface Label {
  of?: string;
  changes?: Record<string, Change[]>;
  fail?: string[] | object;
  either?: object;
  bonus?: string[];
}

const idsIn = (label: string[] | object | undefined) => (Array.isArray(label) ? label : Object.keys(label ?? {}));

/** The games of a folder with a labels.yaml, and then its mistakes, each of which is a game with a few edits. */
export function labelledGames(folder: string): LabelledGame[] {
  const labels = parse(readFileSync(new URL(`${folder}/labels.yaml`, root), 'utf8'));
  const entries = Object.entries<Label>({ ...labels.games, ...labels.mistakes });
  return entries.map(([name, { of, changes, fail, either, bonus }]) => ({
    name,
    read: () => readFolder(`${folder}/${of ?? name}`, changes),
    fail: idsIn(fail),
    either: idsIn(either),
    bonus: of ? undefined : (bonus ?? []),
  }));
}

export function rubricOf(assignment: string): Rubric {
  return parseRubric(readFileSync(new URL(`samples/${assignment}/rubric.yaml`, root), 'utf8'));
}

/** An assignment's own solutions. The full one earns every bonus. */
export function solutionsOf(assignment: string): LabelledGame[] {
  const bonus = rubricOf(assignment).items.flatMap(({ id, kind }) => (kind === 'bonus' ? id : []));
  return ['solution', 'plain']
    .filter((name) => existsSync(new URL(`samples/${assignment}/${name}`, root)))
    .map((name) => ({
      name,
      read: () => readFolder(`samples/${assignment}/${name}`),
      fail: [],
      either: [],
      bonus: name === 'solution' ? bonus : undefined,
    }));
}

export function graded(project: Project, rubric: Rubric, seed = 1): Promise<Report> {
  return grade(project, rubric, { media, seed, readWords: wordReader });
}

/** The verdict that an item should get, or undefined if it is not judged. */
export function labelOf({ fail, either, bonus }: LabelledGame, { id, kind }: Verdict): 'pass' | 'fail' | undefined {
  if (either.includes(id) || (kind === 'bonus' && !bonus)) return undefined;
  return (kind === 'bonus' ? !bonus?.includes(id) : fail.includes(id)) ? 'fail' : 'pass';
}
