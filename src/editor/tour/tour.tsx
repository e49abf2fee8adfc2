import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, recall, remember } from '../../ui/index.ts';
import { isLent } from '../address.ts';
import { drawer } from '../state/drawer.ts';
import { panel } from '../state/panel.ts';
import { goTo } from '../state/store.ts';
import { studioParts } from '../state/studio.ts';
import { text } from './messages.ts';
import './tour.css';

/** What each step is about, and the parts of the page that it lies between. */
const STEPS = [
  { about: 'palette', from: '.categories', to: '.palette-search' },
  { about: 'scripts', from: '.workspace', after: '.palette-search' },
  { about: 'go', from: '.stage-pane > header', to: '.stage-box' },
  { about: 'sprites', from: '.sprite-list' },
] as const;

/** The last step, which a studio has of its own. */
const SAVE = { about: 'save', from: '.save-button' } as const;
const HAND_IN = { about: 'hand-in', from: '.studio-bar > .primary' } as const;

const CARD = { width: 300, height: 170, gap: 14 };

/** A teacher who looks at a student's blocks has not come for a lesson. */
const step = signal(recall('tour') === null && !isLent ? 0 : undefined);

export function startTour(): void {
  goTo({ tab: 'code' });
  drawer.value = 'palette';
  if (panel.peek() === 'controls') panel.value = undefined;
  step.value = 0;
}

function endTour(): void {
  step.value = undefined;
  remember('tour', 'seen');
}

function boxOf({ from, to = from, after }: { from: string; to?: string; after?: string }): DOMRect | undefined {
  const [first, last, before] = [from, to, after].map((part) =>
    part ? document.querySelector(part)?.getBoundingClientRect() : undefined,
  );
  if (!first) return undefined;
  const left = before?.right ?? first.left;
  const [right, bottom] = [Math.max(first.right, last?.right ?? 0), Math.max(first.bottom, last?.bottom ?? 0)];
  return new DOMRect(left, first.top, right - left, bottom - first.top);
}

/** Beside the box, on the side with more room. */
function cardPlace({ left, right, top }: DOMRect): { left: string; top: string } {
  const x = innerWidth - right > left ? right + CARD.gap : left - CARD.gap - CARD.width;
  const within = (value: number, most: number): string => `${Math.max(CARD.gap, Math.min(value, most - CARD.gap))}px`;
  return { left: within(x, innerWidth - CARD.width), top: within(top + 48, innerHeight - CARD.height) };
}

function TourStep({ index }: { index: number }): VNode {
  const steps = [...STEPS, studioParts.value?.Bar ? HAND_IN : SAVE];
  const current = steps[index]!;
  const card = useRef<HTMLElement>(null);
  const [box, setBox] = useState<DOMRect>();
  useLayoutEffect(() => {
    // The parts of the page are still loading and finding their places.
    let frame = 0;
    let last = '';
    const follow = (): void => {
      const now = boxOf(current);
      if (JSON.stringify(now) !== last) setBox(now);
      last = JSON.stringify(now);
      frame = requestAnimationFrame(follow);
    };
    follow();
    return () => cancelAnimationFrame(frame);
  }, [current]);
  useLayoutEffect(() => card.current?.querySelector<HTMLElement>('.primary')?.focus(), []);
  const isLast = index === steps.length - 1;
  const ring = box && { left: `${box.x}px`, top: `${box.y}px`, width: `${box.width}px`, height: `${box.height}px` };
  return (
    <>
      {ring && <div class="tour-ring" style={ring} />}
      <aside
        ref={card}
        class="tour-card"
        aria-label={text('tour')}
        style={box && cardPlace(box)}
        onKeyDown={({ key }) => key === 'Escape' && endTour()}
      >
        <div aria-live="polite">
          <h2>{text(`${current.about}-title`)}</h2>
          <p>{text(current.about)}</p>
        </div>
        <footer>
          <small class="soft spacer">{text('count', { step: index + 1, count: steps.length })}</small>
          {!isLast && (
            <Button key="skip" tone="quiet" onClick={endTour}>
              {text('skip')}
            </Button>
          )}
          <Button key="next" tone="primary" onClick={() => (isLast ? endTour() : (step.value = index + 1))}>
            {text(isLast ? 'done' : 'next')}
          </Button>
        </footer>
      </aside>
    </>
  );
}

/** It points at things without getting in their way, so a child can try each as it is named. */
export function Tour(): VNode | null {
  return step.value === undefined ? null : <TourStep index={step.value} />;
}
