import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Samples } from '../../media/index.ts';
import { clamp } from '../../runtime/index.ts';
import { followDrag } from '../../ui/index.ts';
import { lengthOf, WHOLE, type Part } from './effects.ts';
import { text } from './messages.ts';
import { Waveform } from './waveform.tsx';

/** The shortest part, and the step of an arrow key. */
const STEP = 0.01;

const KEY_STEPS = new Map([
  ['ArrowLeft', -STEP],
  ['ArrowDown', -STEP],
  ['ArrowRight', STEP],
  ['ArrowUp', STEP],
  ['PageDown', -10 * STEP],
  ['PageUp', 10 * STEP],
  ['Home', -1],
  ['End', 1],
]);

const percent = (share: number): string => `${share * 100}%`;

function withEnd(part: Part, end: keyof Part, at: number): Part {
  return { ...part, [end]: end === 'from' ? clamp(at, 0, part.to - STEP) : clamp(at, part.from + STEP, 1) };
}

function Playhead({ part, seconds }: { part: Part; seconds: number }): VNode {
  const line = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const duration = (part.to - part.from) * seconds * 1000;
    line.current?.animate({ left: [percent(part.from), percent(part.to)] }, { duration, fill: 'forwards' });
  }, []);
  return <div ref={line} class="playhead" />;
}

interface TrackProps {
  samples: Samples;
  part: Part;
  isPlaying: boolean;
  onChoose: (part: Part) => void;
}

/** The wave, on which a part is chosen by dragging across it or by moving its two ends. */
export function Track({ samples, part, isPlaying, onChoose }: TrackProps): VNode {
  const lane = useRef<HTMLDivElement>(null);
  const seconds = lengthOf(samples) / samples.rate;
  const shareAt = ({ clientX }: PointerEvent): number => {
    const { left, width } = lane.current!.getBoundingClientRect();
    return clamp((clientX - left) / width, 0, 1);
  };
  const drag = (press: PointerEvent, partAt: (share: number) => Part): void => {
    press.stopPropagation();
    followDrag(press, () => ({ move: (event) => onChoose(partAt(shareAt(event))), end() {} }));
  };
  const dragAcross = (press: PointerEvent): void => {
    const start = shareAt(press);
    onChoose(WHOLE);
    drag(press, (at) => (Math.abs(at - start) < STEP ? WHOLE : { from: Math.min(start, at), to: Math.max(start, at) }));
  };
  const step = (event: KeyboardEvent, end: keyof Part): void => {
    const by = KEY_STEPS.get(event.key);
    if (by === undefined) return;
    event.preventDefault();
    onChoose(withEnd(part, end, Math.round((part[end] + by) / STEP) * STEP));
  };

  return (
    <div class="sound-track" onPointerDown={dragAcross}>
      <div ref={lane} class="lane">
        <Waveform samples={samples} />
        <div class="left-out" style={{ left: 0, width: percent(part.from) }} />
        <div class="left-out" style={{ right: 0, width: percent(1 - part.to) }} />
        {isPlaying && <Playhead key={samples} part={part} seconds={seconds} />}
        {(['from', 'to'] as const).map((end) => (
          <div
            key={end}
            class="grip"
            role="slider"
            tabIndex={0}
            aria-label={text(end === 'from' ? 'start' : 'end')}
            aria-valuenow={Math.round(part[end] * 100)}
            aria-valuetext={text('seconds', { seconds: part[end] * seconds })}
            style={{ left: percent(part[end]) }}
            onPointerDown={(press) => drag(press, (at) => withEnd(part, end, at))}
            onKeyDown={(event) => step(event, end)}
          />
        ))}
      </div>
    </div>
  );
}
