import { Blocks, Lightbulb, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Mark, Verdict } from '../../grader/index.ts';
import { render, rubricWords } from '../../messages/index.ts';
import { Button } from '../../ui/index.ts';
import type { Check } from './checking.ts';
import { text } from './messages.ts';
import type { Heading } from './order.ts';
import { OutcomeMark, outcomeOf } from './outcome.tsx';
import { ownersOf, pick, picked, pickNothing, play, showBlocksIn } from './pointing.ts';

const MOST_SPRITES_OFFERED = 3;

interface RowProps {
  check: Check;
  item: Heading;
  /** It stands alone as the thing to fix next, and is always open. */
  isNext?: boolean;
}

export function VerdictRow({ check, item: { id, title, kind }, isNext = false }: RowProps): VNode {
  const verdict = check.verdicts.get(id);
  const outcome = outcomeOf(kind, verdict);
  const key = `${isNext ? 'next' : 'item'} ${id}`;
  const isPicked = picked.value === key;
  const picture = check.pictures.get(id);
  const show = ({ evidence }: Mark): void => {
    pick(key, evidence?.blocks ?? []);
    if (evidence) play(check.played, evidence);
  };
  const toggle = (): void => (verdict && (isNext || !isPicked) ? show(verdict) : pickNothing());
  return (
    <li class="verdict" data-item={id} data-outcome={outcome} data-picked={isPicked}>
      <button type="button" disabled={!verdict} aria-expanded={isNext ? undefined : isPicked} onClick={toggle}>
        <OutcomeMark outcome={outcome} />
        <span class="verdict-words">
          <strong>{rubricWords(title)}</strong>
          {outcome === 'pass' && check.failedBefore.has(id) && <span class="verdict-fixed">{text('fixed')}</span>}
          {verdict && <span class="verdict-sentence">{render(verdict.message)}</span>}
        </span>
        {verdict && kind === 'scored' && <Fraction mark={verdict} />}
        {verdict?.evidence && (
          <span class="verdict-picture">
            {picture && <img src={picture} alt="" />}
            <Play size={18} aria-hidden />
          </span>
        )}
      </button>
      {verdict && (isPicked || isNext) && <Details verdict={verdict} isPicked={isPicked} onShow={show} />}
    </li>
  );
}

function Fraction({ mark: { points, possible } }: { mark: Mark }): VNode {
  return <span class="verdict-points">{text('fraction', { points, possible })}</span>;
}

interface DetailsProps {
  verdict: Verdict;
  isPicked: boolean;
  onShow: (mark: Mark) => void;
}

function Details({ verdict, isPicked, onShow }: DetailsProps): VNode {
  const [shown, setShown] = useState(0);
  const { evidence, parts = [], kind } = verdict;
  const hints = verdict.verdict === 'pass' ? [] : verdict.hints;
  const blocks = evidence?.blocks ?? [];
  const hasMore = shown < hints.length;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isPicked || shown > 0) box.current?.scrollIntoView({ block: 'nearest' });
  }, [shown]);
  return (
    <div ref={box} class="verdict-details">
      {parts.map((part) => (
        <button key={part.title} type="button" class="verdict-part" onClick={() => onShow(part)}>
          <OutcomeMark outcome={outcomeOf(kind, part)} />
          <span class="verdict-words">
            <strong>{rubricWords(part.title)}</strong>
            <span class="verdict-sentence">{render(part.message)}</span>
          </span>
          {kind === 'scored' && <Fraction mark={part} />}
        </button>
      ))}
      <div aria-live="polite">
        {hints.slice(0, shown).map((hint) => (
          <p key={hint} class="verdict-hint">
            <Lightbulb size={16} aria-hidden />
            {rubricWords(hint)}
          </p>
        ))}
      </div>
      <div class="verdict-actions">
        {evidence && (
          <Button icon={Play} onClick={() => onShow(verdict)}>
            {text('watch')}
          </Button>
        )}
        {hints.length > 0 && (
          <Button icon={Lightbulb} aria-disabled={!hasMore} onClick={() => hasMore && setShown(shown + 1)}>
            {hasMore ? text('hint', { shown }) : text('no-more-hints')}
          </Button>
        )}
        {ownersOf(blocks)
          .slice(0, MOST_SPRITES_OFFERED)
          .map((owner) => (
            <Button key={owner.id} tone="quiet" icon={Blocks} onClick={() => showBlocksIn(owner, blocks)}>
              <span class="clipped">{text('blocks-in', { sprite: owner.name })}</span>
            </Button>
          ))}
      </div>
    </div>
  );
}
