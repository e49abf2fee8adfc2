import type { VNode } from 'preact';
import type { Sound } from '../../project/index.ts';
import { useLoaded } from '../../ui/index.ts';
import { mediaReady } from '../state/media.ts';

const BARS = 96;
const HALF_HEIGHT = 20;

async function peaksOf(sound: Sound): Promise<number[]> {
  const { channels } = await (await mediaReady()).samples(sound);
  const samples = channels[0] ?? new Float32Array();
  const edge = (bar: number): number => Math.floor((bar * samples.length) / BARS);
  return Array.from({ length: BARS }, (_, bar) =>
    samples.subarray(edge(bar), edge(bar + 1)).reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
  );
}

export function Waveform({ sound }: { sound: Sound }): VNode {
  const { value: peaks = [] } = useLoaded(() => peaksOf(sound), [sound.asset]);
  const bars = peaks.map((peak, bar) => {
    // The square root keeps quiet parts in sight.
    const reach = Math.sqrt(Math.min(1, peak)) * (HALF_HEIGHT - 1);
    return `M${bar + 0.5} ${-reach}V${reach}`;
  });
  return (
    <svg class="waveform" viewBox={`0 ${-HALF_HEIGHT} ${BARS} ${2 * HALF_HEIGHT}`} aria-hidden>
      <path d={bars.join('')} />
    </svg>
  );
}
