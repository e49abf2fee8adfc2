import { loadAgain } from '../../engine/index.ts';
import type { Media, Picture } from '../../media/index.ts';
import type { Project } from '../../project/index.ts';
import type { Runtime } from '../../runtime/index.ts';

/** A variable or a list of the stage or of a sprite itself, or what a sprite says. A list's reading is its length. */
export interface Gauge {
  readonly id: string;
  readonly name: string;
  /** The serial of the stage or the sprite. */
  readonly owner: number;
  readonly targetId: string;
  readonly isList: boolean;
  readonly isSpeech?: true;
  /** Its place in each moment's `values`. */
  readonly index: number;
}

/** The work that grading one item, or the whole project, may take is used up. */
export class OutOfBudget extends Error {}

/** The same for the memory that a project's trials may take together. */
export class TrialsTooLarge extends OutOfBudget {}

/** In bytes. A page may grade four games at once, and a browser gives it 4 GB in all. */
const MOST_HELD = 600e6;

/** What all the trials of one project share. */
export class Lab {
  readonly project: Project;
  readonly media: Media;
  readonly gauges: readonly Gauge[];
  /** A game may keep its time in no variable, and only say it. */
  readonly voices: readonly Gauge[];
  /** What has been read in the pictures that were looked at. */
  readonly paintedWords = new Map<Picture, readonly string[]>();
  /** Counted work, never time, so that running out happens alike on every machine. */
  spent = 0;
  /** Spending past this throws `OutOfBudget`. */
  limit = Infinity;
  /** The memory that all trials so far count as, since any of them may still be kept. */
  held = 0;
  private readonly blocksRun = new Map<string, ReadonlySet<string>[]>();

  constructor(project: Project, media: Media) {
    this.project = project;
    this.media = media;
    const { stage, cast } = this.load(1);
    const cells = [stage, ...cast.layers].flatMap((owner) =>
      [...owner.variables.values(), ...owner.lists.values()].map((cell) => ({ cell, owner })),
    );
    this.gauges = cells.map(({ cell, owner }, index) => ({
      id: cell.id,
      name: cell.name,
      owner: owner.serial,
      targetId: owner.family.target.id,
      isList: 'items' in cell,
      index,
    }));
    this.voices = cast.layers.map(({ serial: owner, name, family }) => {
      return { id: '', name, owner, targetId: family.target.id, isList: false, isSpeech: true, index: -1 };
    });
  }

  load(seed: number): Runtime {
    const runtime = loadAgain(this.project, { media: this.media, mode: 'traced', seed });
    for (const [id, { blocksRun }] of runtime.cast.families) {
      if (!this.blocksRun.get(id)?.push(blocksRun)) this.blocksRun.set(id, [blocksRun]);
    }
    return runtime;
  }

  spend(work: number): void {
    this.spent += work;
    if (this.spent > this.limit) throw new OutOfBudget();
  }

  /** Throws `TrialsTooLarge` past the limit, and from then on. */
  hold(more: number): void {
    this.held += more;
    if (this.held > MOST_HELD) throw new TrialsTooLarge();
  }

  /** Whether a hat or statement has run in any trial so far. */
  hasRun(targetId: string, blockId: string): boolean {
    return this.blocksRun.get(targetId)?.some((blocks) => blocks.has(blockId)) ?? false;
  }
}
