import type { Message } from '../../messages/index.ts';
import type { Advice } from '../advice/index.ts';
import type { Replay } from '../trial/steps.ts';

export type ItemKind = 'scored' | 'required' | 'bonus';

export interface BlockPlace {
  readonly targetId: string;
  readonly blockId: string;
}

/** What a verdict rests on. */
export interface Evidence {
  readonly blocks: readonly BlockPlace[];
  /** The frame of the replay that shows it best. */
  readonly frame: number;
  readonly replay: Replay;
}

export interface Mark {
  readonly title: string;
  readonly verdict: 'pass' | 'fail' | 'review';
  readonly points: number;
  /** The points under review, neither given nor taken. */
  readonly pending: number;
  readonly possible: number;
  /** What was done, and what happened. */
  readonly message: Message;
  readonly evidence?: Evidence;
}

/** Plain data, so it can leave a worker. */
export interface Verdict extends Mark {
  readonly id: string;
  readonly kind: ItemKind;
  /** From general to specific. */
  readonly hints: readonly string[];
  readonly parts?: readonly Mark[];
}

export interface Report {
  readonly points: number;
  readonly pending: number;
  readonly possible: number;
  /** In the rubric's order. */
  readonly verdicts: readonly Verdict[];
  readonly advice: readonly Advice[];
  /** Broken assets and unknown blocks, which may explain a verdict. */
  readonly warnings: readonly Message[];
}
