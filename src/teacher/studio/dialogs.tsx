import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { Button, Dialog, FormDialog, showDialog } from '../../ui/index.ts';
import { attempt } from '../attempt.ts';
import { localTime, TimeField } from '../time-field.tsx';
import { text } from './messages.ts';

/** Does something that needs the studio, and says why if it cannot be done. */
export function tryTo(step: () => Promise<unknown>): Promise<void> {
  return attempt(step, text('not-done'));
}

/** Large enough for the projector. */
export function StudentLink({ url }: { url: string }): VNode {
  const isLocal = /^(127\.|localhost$|\[::1\])/.test(new URL(url).hostname);
  return (
    <div class="student-link">
      <img src={`data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 2 }))}`} alt={text('link-code')} />
      <a href={url} target="_blank" rel="noreferrer">
        {url}
      </a>
      {isLocal && <p class="notice">{text('only-here')}</p>}
    </div>
  );
}

export function showLink(url: string): Promise<void> {
  return showDialog((close) => (
    <Dialog title={text('link-title')} size="large" onClose={close}>
      <div class="dialog-body">
        <StudentLink url={url} />
      </div>
    </Dialog>
  ));
}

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
