import { Blocks, Check, Clapperboard, Copy, Play, Square, Undo2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  matchInWords,
  overrideInWords,
  verdictInWords,
  withOverride,
  worthOf,
  type Cell,
  type GradedRow,
} from '../../classroom/index.ts';
import type { Evidence } from '../../grader/index.ts';
import { render, rubricWords } from '../../messages/index.ts';
import { Button, Labelled } from '../../ui/index.ts';
import { compare } from '../copies/side-by-side.tsx';
import { text } from '../messages.ts';
import type { OpenClass } from '../state/open-class.ts';
import { Game, openBlocks } from './game.tsx';
import { useKeys } from './keys.ts';
import { PointsField } from './points-field.tsx';

/** The key of what the grader says when it takes a program for a copy. */
const LIKENESS = 'program.match';

interface InspectorProps {
  open: OpenClass;
  row: GradedRow;
  cell: Cell;
  /** More keys, which work when the game does not have the keyboard. */
  keys?: Readonly<Record<string, () => void>>;
  onDecided?: (verdict: 'pass' | 'fail') => void;
}

/** One verdict with its replay, and the means to overrule it. */
export function Inspector({ open, row, cell, keys, onDecided }: InspectorProps): VNode {
  const { byGrader, override, possible } = cell;
  const evidence = byGrader.parts?.find(({ verdict }) => verdict === 'review')?.evidence ?? byGrader.evidence;
  const [chosen, setChosen] = useState<{ for: Cell['byGrader']; show: Evidence | 'live' | undefined }>();
  const show = chosen?.for === byGrader ? chosen.show : evidence;
  const setShow = (next: typeof show): void => setChosen({ for: byGrader, show: next });
  const [reason, setReason] = useState('');
  useEffect(() => setReason(override?.reason ?? ''), [row.key, cell.id]);

  const change = (to?: Parameters<typeof withOverride>[3]): void =>
    open.decide((now) => withOverride(now, row.subject, cell.id, to));
  const decide = (verdict: 'pass' | 'fail', points?: number): void => {
    change({ verdict, points, reason: reason.trim() });
    onDecided?.(verdict);
  };
  // Only what was in doubt is being decided, so the parts that the grader settled keep their points.
  const isPartlySettled = byGrader.pending > 0 && byGrader.pending < possible;
  const accept = (): void => {
    const points = byGrader.points + byGrader.pending;
    if (isPartlySettled && points < possible) decide('fail', points);
    else decide('pass');
  };
  const refuse = (): void =>
    decide('fail', byGrader.verdict !== 'pass' && byGrader.points > 0 ? byGrader.points : undefined);
  const giveReason = (typed: string): void => {
    setReason(typed);
    if (override && !cell.isStale) change({ ...override, reason: typed.trim() });
  };
  const watch = (what = evidence): void => setShow(what && { ...what });
  const box = useKeys(show === 'live' ? {} : { ...keys, y: accept, n: refuse, r: () => watch() });

  return (
    <div ref={box} class="inspector">
      <Game open={open} file={row.attempt.file} show={show} onReplayClosed={() => setShow(undefined)} />
      <div class="finding">
        <h3>
          {rubricWords(cell.title)} <small class="soft">{worthOf(cell)}</small>
        </h3>
        <p>
          <b>{text('grader-says', { verdict: verdictInWords(byGrader) })}</b>
          {open.task.items.some(({ id, isTaste }) => id === cell.id && isTaste) && (
            <span class="tag">{text('taste')}</span>
          )}
        </p>
        {!byGrader.parts && <p>{render(byGrader.message)}</p>}
        {byGrader.parts?.map((part) => (
          <button
            key={part.title}
            type="button"
            class="part"
            data-outcome={part.verdict}
            onClick={() => watch(part.evidence)}
          >
            <b>{rubricWords(part.title)}</b> {render(part.message)}
          </button>
        ))}
        <div class="row">
          {evidence && (
            <Button icon={Clapperboard} onClick={() => watch()}>
              {text('replay')} <kbd>R</kbd>
            </Button>
          )}
          {row.attempt.print && (
            <>
              <Button
                icon={show === 'live' ? Square : Play}
                onClick={() => setShow(show === 'live' ? undefined : 'live')}
              >
                {text(show === 'live' ? 'stop-playing' : 'play')}
              </Button>
              <Button icon={Blocks} onClick={() => openBlocks(open, row.name, row.attempt.file)}>
                {text('blocks')}
              </Button>
            </>
          )}
          {byGrader.message.key === LIKENESS &&
            row.matches.slice(0, 1).map((match) => (
              <Button key={match.file} icon={Copy} onClick={() => compare(open, row, match)}>
                {text('compare', { other: matchInWords(match, open.marks.value.rows) })}
              </Button>
            ))}
        </div>
        <Labelled label={text('reason')}>
          <input
            class="input"
            value={reason}
            onInput={(event) => giveReason(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
          />
        </Labelled>
        <div class="row decision">
          <Button tone="primary" icon={Check} onClick={accept}>
            {text('accept')} <kbd>Y</kbd>
          </Button>
          <Button tone="danger" icon={X} onClick={refuse}>
            {text('refuse')} <kbd>N</kbd>
          </Button>
          {cell.kind === 'scored' && (
            <PointsField
              key={`${row.key} ${cell.id}`}
              label={text('some-points', { possible })}
              points={cell.points}
              possible={possible}
              onCommit={(points) => decide(points === possible ? 'pass' : 'fail', points)}
            />
          )}
        </div>
        {override && (
          <div class="notice row">
            <span class="spacer">{overrideInWords(cell)}</span>
            {cell.isStale && <Button onClick={() => decide(override.verdict, override.points)}>{text('keep')}</Button>}
            <Button icon={Undo2} onClick={() => change()}>
              {text('undo')}
            </Button>
          </div>
        )}
      </div>
    </div>
  );
}
