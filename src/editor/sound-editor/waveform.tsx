import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Samples } from '../../media/index.ts';
import { lengthOf } from './effects.ts';
import { peakOf } from './levels.ts';

const BARS = 120;
const HALF_HEIGHT = 50;

function barsOf(samples: Samples): string {
  const edge = (bar: number): number => Math.floor((bar * lengthOf(samples)) / BARS);
  const bars = Array.from({ length: BARS }, (_, bar) => {
    const peak = Math.max(...samples.channels.map((wave) => peakOf(wave.subarray(edge(bar), edge(bar + 1)))));
    // The square root keeps quiet parts in sight.
    const reach = Math.max(0.6, Math.sqrt(Math.min(1, peak)) * HALF_HEIGHT);
    return `M${bar + 0.15} ${-reach}h0.7V${reach}h-0.7Z`;
  });
  return bars.join('');
}

/** How loud a sound is from its start to its end, stretched to fill its box. */
export function Waveform({ samples }: { samples: Samples }): VNode {
  const bars = useMemo(() => barsOf(samples), [samples]);
  return (
    <svg class="wave" viewBox={`0 ${-HALF_HEIGHT} ${BARS} ${2 * HALF_HEIGHT}`} preserveAspectRatio="none" aria-hidden>
      <path d={bars} />
    </svg>
  );
}
