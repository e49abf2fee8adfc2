import type { VNode } from 'preact';
import { Labelled } from '../ui/index.ts';

const MINUTE_MS = 60_000;

/** As a `TimeField` wants it: in this computer's time zone, to the minute. */
export function localTime(at: number | string): string {
  const time = new Date(at);
  return new Date(time.getTime() - time.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}

export function TimeField({
  label,
  value,
  onInput,
}: {
  label: string;
  value: string;
  onInput: (typed: string) => void;
}): VNode {
  return (
    <Labelled label={label}>
      <input
        class="input"
        type="datetime-local"
        max="9999-12-31T23:59"
        data-autofocus
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </Labelled>
  );
}
