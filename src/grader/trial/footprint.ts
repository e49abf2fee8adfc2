import {
  sizeOfActor,
  sizeOfRun,
  sizeOfValue,
  sizeOfValues,
  type Actor,
  type Runtime,
  type TraceEvent,
} from '../../runtime/index.ts';
import type { Moment } from './moment.ts';

/** What the parts of a trial's record count as: about their bytes in a browser. */
const SIZE = { moment: 80, look: 90, event: 70, place: 4 };
/** A run is counted again once its scripts have taken this much. */
const BYTES_BETWEEN_COUNTS = 500_000;

function sizeOfEvent(event: TraceEvent): number {
  if (event.kind === 'variable') return SIZE.event + sizeOfValue(event.after);
  if (event.kind === 'broadcast') return SIZE.event + sizeOfValue(event.name);
  return SIZE.event + ('text' in event ? sizeOfValue(event.text) : 0);
}

/** Counts the memory that one trial needs: what its run holds now, and what it has recorded. */
export class Footprint {
  private readonly runtime: Runtime;
  private runSize = 0;
  private countAt = 0;
  private recorded = 0;
  private reported = 0;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  /** It shares with the moment before it whatever has not changed. */
  addMoment({ looks, values }: Moment, before: Moment, newLooks: number): void {
    this.recorded += SIZE.moment + SIZE.place * looks.length + SIZE.look * newLooks;
    if (values === before.values) return;
    this.recorded +=
      SIZE.place * values.length + sizeOfValues(values.filter((value, at) => value !== before.values[at]));
  }

  addEvent(event: TraceEvent): void {
    this.recorded += sizeOfEvent(event);
  }

  /** Events and causes may keep one after it is deleted. */
  addDeletedClone(clone: Actor): void {
    this.recorded += sizeOfActor(clone);
  }

  /** By how much it has grown since this was last asked. */
  growth(): number {
    const { taken } = this.runtime.memory;
    if (taken >= this.countAt) {
      this.runSize = sizeOfRun(this.runtime);
      this.countAt = taken + Math.max(BYTES_BETWEEN_COUNTS, this.runSize / 4);
    }
    const before = this.reported;
    this.reported = this.runSize + this.recorded;
    return this.reported - before;
  }
}
