import { Check, CircleDashed, Star, X, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import type { ItemKind, Mark } from '../../grader/index.ts';
import { text } from './messages.ts';

/** A bonus that is not there is no failure. */
type Outcome = Mark['verdict'] | 'unearned' | 'waiting';

export function outcomeOf(kind: ItemKind, mark: Mark | undefined): Outcome {
  if (!mark) return 'waiting';
  return kind === 'bonus' && mark.verdict === 'fail' ? 'unearned' : mark.verdict;
}

const ICONS: Partial<Record<Outcome, LucideIcon>> = { pass: Check, fail: X, unearned: Star, waiting: CircleDashed };

/** Told apart by shape as well as by colour. */
export function OutcomeMark({ outcome }: { outcome: Outcome }): VNode {
  const Icon = ICONS[outcome];
  return (
    <span class="outcome-mark" data-outcome={outcome} role="img" aria-label={text(outcome)} title={text(outcome)}>
      {Icon ? <Icon size={15} strokeWidth={3.2} aria-hidden /> : '?'}
    </span>
  );
}
