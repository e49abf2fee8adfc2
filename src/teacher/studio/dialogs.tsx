import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { Button, Dialog, explain, FormDialog, Labelled, showDialog, tell } from '../../ui/index.ts';
import { localTime } from '../class/set-up.tsx';
import { text } from './messages.ts';

/** Does something that needs the studio, and says why if it cannot be done. */
export async function tryTo(step: () => Promise<unknown>): Promise<void> {
  try {
    await step();
  } catch (error) {
    await tell(text('not-done'), [explain(error)]);
  }
}

export function confirm(title: string, accept: string, lines: readonly string[]): Promise<true | undefined> {
  return showDialog<true>((close) => (
    <FormDialog title={title} accept={accept} onAccept={() => close(true)} onClose={close}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </FormDialog>
  ));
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
  readonly initial: number | undefined;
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
  const [typed, setTyped] = useState(localTime(new Date(initial ?? now).toISOString()));
  const at = new Date(typed).getTime();
  return (
    <FormDialog
      title={title}
      problem={Number.isNaN(at) ? '' : at <= laterThan ? text('not-later') : undefined}
      aside={remove && <Button onClick={() => close(null)}>{remove}</Button>}
      onAccept={() => close(at)}
      onClose={close}
    >
      <Labelled label={text('deadline-field')}>
        <input
          class="input"
          type="datetime-local"
          max="9999-12-31T23:59"
          data-autofocus
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Labelled>
      <p class="soft">{text('deadline-why', { now })}</p>
    </FormDialog>
  );
}
