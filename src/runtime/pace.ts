/** Stands for Scratch's 25 ms a frame. */
export const TURNS_A_FRAME = 10_000;

/** Stands for Scratch's 500 ms without screen refresh. A loop turn or a call costs 1; slow blocks cost more. */
export const WORK_A_TURN = 500_000;

/** What the running scripts have done in this frame, which decides when a turn and the frame end. */
export class Pace {
  /** The work left to the running thread before it must yield. */
  fuel = WORK_A_TURN;
  /** The part of what it has used that was only set aside. */
  setAside = 0;
  /** The length of the long text that was joined last, until a block has had to copy it. */
  uncopiedLength = 0;
  /** Something was written or drawn by chance in this pass, so the next may differ from it. */
  changed = false;
  /** The same for variables and positions alone, which the pass may yet put back as they were. */
  rewrote = false;
  /** Something visible was touched, which ends the frame after this pass. */
  redraw = false;

  spend(work: number): void {
    this.fuel -= work;
  }

  /** For work such as painting, which is put off and often never done. It keeps a turn short, but is not counted as work done. */
  allowFor(work: number): void {
    this.fuel -= work;
    this.setAside += work;
  }
}
