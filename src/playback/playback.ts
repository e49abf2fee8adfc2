import { loadAgain } from '../engine/index.ts';
import { perform, type Replay } from '../grader/index.ts';
import type { Media } from '../media/index.ts';
import type { Message } from '../messages/index.ts';
import type { Project } from '../project/index.ts';
import type { Runtime } from '../runtime/index.ts';

/** One of the grader's trials, run again on a runtime of its own. `media` must have prepared the project. */
export class Playback {
  readonly runtime: Runtime;
  /** The last thing that the grader said it was doing. */
  note: Message | undefined;
  notedAt = 0;
  /** Until the grader has moved the mouse, there is no pointer to show. */
  hasPointer = false;
  private readonly steps: Replay['steps'];
  private next = 0;

  constructor(project: Project, media: Media, { seed, steps }: Replay) {
    this.runtime = loadAgain(project, { media, mode: 'traced', seed });
    this.steps = steps;
  }

  get frame(): number {
    return this.runtime.clock.frame;
  }

  /** Does what the grader did before the next frame. It does no harm to ask twice. */
  prepare(): void {
    for (let step = this.steps[this.next]; step && step.frame <= this.frame + 1; step = this.steps[++this.next]) {
      perform(this.runtime, step);
      if (step.note) [this.note, this.notedAt] = [step.note, step.frame];
      this.hasPointer ||= 'mouse' in step;
    }
  }

  step(): void {
    this.prepare();
    this.runtime.step();
  }
}
