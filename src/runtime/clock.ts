export const FRAMES_A_SECOND = 30;

/** The real date at which the clock read 0. */
interface Calendar {
  /** Milliseconds since 1970, in UTC. */
  readonly startedAt: number;
  /** How far local time is ahead of UTC. */
  readonly offsetMinutes: number;
}

const FIXED_CALENDAR: Calendar = { startedAt: Date.UTC(2027, 0, 1, 12), offsetMinutes: 0 };

/** Time as the project sees it. It stands still within a frame. */
export class Clock {
  /** The frame that is running or has just run. The first is 1. */
  frame = 0;
  /** Whole milliseconds since loading. */
  now = 0;
  calendar = FIXED_CALENDAR;
  private exactNow = 0;
  private timerStart = 0;

  /** The sensing block's timer, in seconds. */
  get timer(): number {
    return (this.now - this.timerStart) / 1000;
  }

  /** A date whose UTC fields show the local time. */
  get localDate(): Date {
    return new Date(this.calendar.startedAt + this.now + this.calendar.offsetMinutes * 60_000);
  }

  resetTimer(): void {
    this.timerStart = this.now;
  }

  advance(elapsedMs: number): void {
    this.exactNow += elapsedMs;
    this.now = Math.round(this.exactNow);
  }
}
