import { gradeEach, type Job, type Marker, type Outcome } from '../../classroom/index.ts';

/** A studio runs for weeks, so a worker is not left to gather costumes for ever. */
const GAMES_A_WORKER = 50;

/** Grades one game at a time, in a worker that is kept between games because starting one takes as long as a game. */
export class Lane {
  private readonly start: () => Marker;
  private readonly cancel: AbortSignal;
  private marker: Marker | undefined;
  private count = 0;

  constructor(start: () => Marker, cancel: AbortSignal) {
    [this.start, this.cancel] = [start, cancel];
    cancel.addEventListener('abort', () => this.retire());
  }

  /** Nothing if it was cancelled. */
  async grade(job: Job): Promise<Outcome | undefined> {
    let outcome: Outcome | undefined;
    const lent: Marker = { grade: (each) => (this.marker ??= this.start()).grade(each), end() {} };
    const pool = { size: 1, start: () => lent, cancel: this.cancel };
    await gradeEach(
      [job],
      pool,
      () => job,
      (_, result) => (outcome = result),
    );
    if (!outcome || 'problem' in outcome || ++this.count >= GAMES_A_WORKER) this.retire();
    return outcome;
  }

  private retire(): void {
    this.marker?.end();
    [this.marker, this.count] = [undefined, 0];
  }
}
