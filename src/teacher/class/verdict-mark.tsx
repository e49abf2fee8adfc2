import type { VNode } from 'preact';
import { awaitsTeacher, outcomeOf, type Cell } from '../../classroom/index.ts';
import { text } from '../messages.ts';
import { numberShown } from '../number-input.tsx';

const SIGNS = { pass: '✓', fail: '✕', review: '?', unearned: '·' };

/** Told apart by shape as well as by colour. Whatever holds it says it in words. */
export function VerdictMark({ cell }: { cell: Cell }): VNode {
  const outcome = awaitsTeacher(cell) ? 'review' : outcomeOf(cell);
  const isPartial = outcome !== 'review' && cell.points > 0 && cell.points < cell.possible;
  return (
    <span class="verdict-mark" data-outcome={outcome} data-decided={cell.override !== undefined} aria-hidden>
      {isPartial ? numberShown(cell.points) : SIGNS[outcome]}
    </span>
  );
}

const EXPLAINED = [
  ['pass', 'accept'],
  ['fail', 'refuse'],
  ['review', 'legend-review'],
  ['pass', 'legend-decided'],
] as const;

export function Legend(): VNode {
  return (
    <p class="row soft legend">
      {EXPLAINED.map(([outcome, meaning]) => (
        <span key={meaning}>
          <span class="verdict-mark" data-outcome={outcome} data-decided={meaning === 'legend-decided'} aria-hidden>
            {SIGNS[outcome]}
          </span>{' '}
          {text(meaning)}
        </span>
      ))}
      {text('legend')}
    </p>
  );
}
