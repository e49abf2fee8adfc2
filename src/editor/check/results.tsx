import { Gamepad2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { project } from '../state/store.ts';
import { check, type Check } from './checking.ts';
import { text } from './messages.ts';
import type { Heading } from './order.ts';
import { loadReplays, pickNothing } from './pointing.ts';
import { Score } from './score.tsx';
import { Tips } from './tips.tsx';
import { VerdictRow } from './verdict-row.tsx';
import './results.css';

const KINDS = ['scored', 'required', 'bonus'] as const;

/** A rubric lists the foundations first, so the first failure is the one to start on. */
function nextToFix({ items, verdicts }: Check): Heading | undefined {
  return items.find(({ id, kind }) => kind !== 'bonus' && verdicts.get(id)?.verdict === 'fail');
}

function Outcomes({ now }: { now: Check }): VNode {
  const { report, items, error } = now;
  const next = report && nextToFix(now);
  // While the check runs, so that the first replay starts at once. A failure is told of when one is asked for.
  useEffect(() => void loadReplays().catch(() => {}), []);
  return (
    <>
      {error !== undefined && (
        <p class="results-note" role="alert">
          {error}
        </p>
      )}
      {now.source !== project.value && <p class="results-note">{text('stale')}</p>}
      <Score check={now} />
      {next && (
        <section class="fix-next" aria-label={text('next')}>
          <h3>{text('next')}</h3>
          <ul>
            <VerdictRow check={now} item={next} isNext />
          </ul>
        </section>
      )}
      {report && <Tips report={report} />}
      {KINDS.filter((kind) => items.some((item) => item.kind === kind)).map((kind) => (
        <section key={kind} aria-label={text(kind)}>
          <h3>{text(kind)}</h3>
          <ul>{items.map((item) => item.kind === kind && <VerdictRow key={item.id} check={now} item={item} />)}</ul>
        </section>
      ))}
    </>
  );
}

function Invitation(): VNode {
  return (
    <div class="results-invitation">
      <Gamepad2 size={48} aria-hidden />
      <strong>{text('invitation')}</strong>
      <p class="soft">{text('promise')}</p>
    </div>
  );
}

export function Results(): VNode {
  const now = check.value;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollTo(0, 0);
    return pickNothing;
  }, [now?.played]);
  return (
    <div ref={box} class="task-scroll results" role="tabpanel" tabIndex={0}>
      {now ? <Outcomes now={now} /> : <Invitation />}
    </div>
  );
}
