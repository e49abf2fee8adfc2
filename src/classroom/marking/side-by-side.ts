import { matchingScripts, type Fingerprint } from '../../grader/index.ts';
import { readProject, type Project, type Target } from '../../project/index.ts';
import { joined, SAMPLE, type Match } from './copies.ts';
import { gradedIn, type GradedRow, type Marks } from './rows.ts';
import { linesOf, shapeOf, type Line } from './script-lines.ts';
import type { Task } from './task.ts';

/** Two programs that are built alike. */
export interface Pair {
  readonly id: string;
  readonly row: GradedRow;
  readonly match: Match;
}

/** A script of each, the row's first. */
export interface ScriptPair {
  readonly overlap: number;
  readonly sides: readonly {
    readonly sprite: string;
    readonly lines: readonly (Line & { readonly isShared: boolean })[];
  }[];
}

/** Where the programs are. Marks hold only their fingerprints. */
export interface Programs {
  readonly demonstration?: Fingerprint;
  bytesOf(file: string): Uint8Array | Promise<Uint8Array>;
  /** In the order of the task's `samples`. */
  solutions(): readonly Project[] | Promise<readonly Project[]>;
}

/** The same from either side. */
export function pairId(row: GradedRow, match: Match): string {
  return JSON.stringify([row.attempt.file, match.file].toSorted());
}

/** Each pair of files once, the closest first. */
export function pairsIn({ rows }: Marks): Pair[] {
  const pairs = gradedIn(rows).flatMap((row) => row.matches.map((match) => ({ id: pairId(row, match), row, match })));
  const once = new Map(pairs.toReversed().map((pair) => [pair.id, pair]));
  return [...once.values()].toSorted((a, b) => b.match.likeness - a.match.likeness);
}

/** Finds the matching scripts of a class's pairs, and reads each program only once. */
export class ScriptMatcher {
  private readonly task: Task;
  private readonly programs: Programs;
  private readonly projects = new Map<string, Project>();
  private solutions: readonly Project[] | undefined;

  constructor(task: Task, programs: Programs) {
    [this.task, this.programs] = [task, programs];
  }

  async scriptsOf(row: GradedRow, match: Match): Promise<ScriptPair[]> {
    const other = await (match.file === SAMPLE ? this.sample(match.print) : this.read(match.file));
    if (!other) return [];
    const given = joined(this.task.starter, this.programs.demonstration);
    return matchingScripts(await this.read(row.attempt.file), other, given).map(({ overlap, scripts }) => {
      const lines = scripts.map(({ blocks }) => linesOf(blocks));
      const sides = scripts.map(({ target }, side) => {
        const theirs = new Set(lines[1 - side]!.map(shapeOf));
        return {
          sprite: target.name,
          lines: lines[side]!.map((line) => ({ ...line, isShared: theirs.has(shapeOf(line)) })),
        };
      });
      return { overlap, sides };
    });
  }

  private async sample(print: Fingerprint): Promise<Project | undefined> {
    this.solutions ??= await this.programs.solutions();
    return this.solutions[this.task.samples.indexOf(print)];
  }

  private async read(file: string): Promise<Project> {
    const project = this.projects.get(file) ?? withoutMedia(readProject(await this.programs.bytesOf(file)).project);
    this.projects.set(file, project);
    return project;
  }
}

/** A whole class's pictures and sounds would not fit in memory. */
function withoutMedia(project: Project): Project {
  const bare = <Each extends Target>(target: Each): Each => ({ ...target, costumes: [], sounds: [] });
  return { ...project, stage: bare(project.stage), sprites: project.sprites.map(bare) };
}
