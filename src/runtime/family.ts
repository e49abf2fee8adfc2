import type { Picture } from '../media/index.ts';
import type { Costume, Target } from '../project/index.ts';
import { Actor } from './actor.ts';
import type { Entry, TargetCode, Trigger } from './program.ts';
import type { Runtime } from './runtime.ts';

const NO_ENTRIES: readonly Entry[] = [];

/** A sprite with its clones, or the stage, and what they share: scripts, costumes and sounds. */
export class Family {
  target: Target;
  code: TargetCode;
  readonly original: Actor;
  /** The original, and then its clones from the oldest. */
  readonly members: Actor[];
  /** The ids of the hats and statements that have run, in traced mode. */
  readonly blocksRun = new Set<string>();
  /** A 1 for each of those, in the compiler's order. */
  ran: number[] = [];
  /** For each costume, whether one of them has worn it while testing for a sprite or a colour. */
  readonly hasFelt: boolean[] = [];
  private pictures: (Picture | undefined)[] = [];
  private entries = new Map<Trigger | undefined, Entry[]>();

  constructor(runtime: Runtime, target: Target, code: TargetCode, serial: number) {
    this.target = target;
    this.code = code;
    this.original = new Actor(runtime, this, serial);
    this.original.restore(target);
    this.members = [this.original];
    this.update(target, code);
  }

  update(target: Target, code: TargetCode): void {
    if (target.costumes !== this.target.costumes) this.pictures = [];
    this.target = target;
    this.code = code;
    this.ran = Array<number>(code.flagCount).fill(0);
    this.entries = new Map();
    for (const entry of code.entries) {
      const alike = this.entries.get(entry.trigger);
      if (alike) alike.push(entry);
      else this.entries.set(entry.trigger, [entry]);
    }
  }

  noteRun(flag: number, blockId: string): void {
    this.ran[flag] = 1;
    this.blocksRun.add(blockId);
  }

  /** Starts `blocksRun` afresh, to learn what runs from now on. */
  forgetRuns(): void {
    this.ran.fill(0);
    this.blocksRun.clear();
  }

  entriesFor(trigger: Trigger): readonly Entry[] {
    return this.entries.get(trigger) ?? NO_ENTRIES;
  }

  costume(index: number): Costume {
    const costume = this.target.costumes[index];
    if (!costume) throw new Error(`${this.target.name} has no costume ${index}`);
    return costume;
  }

  picture(index: number): Picture {
    return (this.pictures[index] ??= this.original.runtime.media.picture(this.costume(index)));
  }
}
