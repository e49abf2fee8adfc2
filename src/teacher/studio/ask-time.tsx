import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, FormDialog, showDialog } from '../../ui/index.ts';
import { localTime, TimeField } from '../time-field.tsx';
import { text } from './messages.ts';

interface TimeQuestion {
  readonly title: string;
  readonly initial: number;
  /** The studio's clock. */
  readonly now: number;
  /** The button that gives `null`, if there is anything to take away. */
  readonly remove?: string;
  readonly laterThan?: number;
}

export function askTime(question: TimeQuestion): Promise<number | null | undefined> {
  return showDialog<number | null>((close) => <TimeDialog {...question} close={close} />);
}

function TimeDialog({
  title,
  initial,
  now,
  remove,
  laterThan = 0,
  close,
}: TimeQuestion & { close: (at?: number | null) => void }): VNode {
  const [typed, setTyped] = useState(localTime(initial));
  const at = new Date(typed).getTime();
  return (
    <FormDialog
      title={title}
      problem={Number.isNaN(at) ? '' : at <= laterThan ? text('not-later') : undefined}
      aside={remove && <Button onClick={() => close(null)}>{remove}</Button>}
      onAccept={() => close(at)}
      onClose={close}
    >
      <TimeField label={text('deadline-field')} value={typed} onInput={setTyped} />
      <p class="soft">{text('deadline-why', { now })}</p>
    </FormDialog>
  );
}
