import type { VNode } from 'preact';
import { awaitsTeacher, outcomeOf, type Cell } from '../../classroom/index.ts';

const SIGNS = { pass: '✓', fail: '✕', review: '?', unearned: '·' };

/** Told apart by shape as well as by colour. Whatever holds it says it in words. */
export function VerdictMark({ cell }: { cell: Cell }): VNode {
  const outcome = awaitsTeacher(cell) ? 'review' : outcomeOf(cell);
  const isPartial = outcome !== 'review' && cell.points > 0 && cell.points < cell.possible;
  return (
    <span class="verdict-mark" data-outcome={outcome} data-decided={cell.override !== undefined} aria-hidden>
      {isPartial ? cell.points : SIGNS[outcome]}
    </span>
  );
}
