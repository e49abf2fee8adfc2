import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { text } from '../messages.ts';
import { NumberInput } from '../number-input.tsx';

interface Props {
  label: string;
  points: number;
  possible: number;
  onCommit: (points: number) => void;
}

/** Points that cannot be given are refused beside the box, since a dialog would cover a toast. */
export function PointsField({ label, points, possible, onCommit }: Props): VNode {
  const [isRefused, setRefused] = useState(false);
  const commit = (typed: number): void => {
    const isPossible = typed >= 0 && typed <= possible;
    setRefused(!isPossible);
    if (isPossible) onCommit(typed);
  };
  return (
    <div class="row points-field">
      <label class="row">
        {label}
        <NumberInput value={points} onCommit={commit} />
      </label>
      {isRefused && <p role="alert">{text('bad-points', { possible })}</p>}
    </div>
  );
}
