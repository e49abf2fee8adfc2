import { PartyPopper } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Verdict } from '../../grader/index.ts';
import { language } from '../../ui/index.ts';
import type { Check } from './checking.ts';
import { text } from './messages.ts';
import { outcomeOf } from './outcome.tsx';

function sum<T>(things: readonly T[], amount: (thing: T) => number): number {
  return things.reduce((total, thing) => total + amount(thing), 0);
}

function standingOf({ isRunning, items, verdicts, report }: Check, asked: readonly Verdict[]): string {
  if (isRunning)
    return items.length === 0 ? text('starting') : text('playing', { done: verdicts.size, count: items.length });
  if (!report) return text('stopped');
  const count = asked.filter(({ verdict }) => verdict === 'fail').length;
  if (count > 0) return text('to-fix', { count });
  return text(asked.every(({ verdict }) => verdict === 'pass') ? 'perfect' : 'nothing-wrong');
}

/** The points so far, how things stand, and a bead for each item that the task asks for. */
export function Score({ check }: { check: Check }): VNode {
  const { items, verdicts, report, isRunning } = check;
  const asked = [...verdicts.values()].filter(({ kind }) => kind !== 'bonus');
  const isPerfect = report !== undefined && asked.every(({ verdict }) => verdict === 'pass');
  const pending = report?.pending ?? 0;
  return (
    <div class="score" data-perfect={isPerfect}>
      <p class="score-points" hidden={items.length === 0}>
        <strong>{sum(asked, ({ points }) => points).toLocaleString(language.value)}</strong>{' '}
        <span>{text('of-points', { possible: sum(items, ({ points }) => points) })}</span>
      </p>
      <div class="score-standing">
        <p role="status" aria-busy={isRunning}>
          <strong>{standingOf(check, asked)}</strong> {pending > 0 && <span>{text('pending', { pending })}</span>}
        </p>
        <div class="score-beads" data-running={isRunning} aria-hidden>
          {items
            .filter(({ kind }) => kind !== 'bonus')
            .map(({ id, kind }) => (
              <span key={id} data-outcome={outcomeOf(kind, verdicts.get(id))} />
            ))}
        </div>
      </div>
      {isPerfect && <PartyPopper size={36} aria-hidden />}
    </div>
  );
}
