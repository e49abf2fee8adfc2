import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import { Fragment, type ComponentChildren, type VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button, IconButton } from './button.tsx';
import { text } from './messages.ts';
import './dialog.css';

const open = signal<readonly { key: number; content: VNode }[]>([]);
let opened = 0;

/** Shows a dialog until it calls `close`, and gives its answer: nothing if it was cancelled. */
export function showDialog<Answer = void>(
  content: (close: (answer?: Answer) => void) => VNode,
): Promise<Answer | undefined> {
  const key = opened++;
  const opener = document.activeElement;
  return new Promise((resolve) => {
    const close = (answer?: Answer): void => {
      open.value = open.value.filter((dialog) => dialog.key !== key);
      // The page takes the focus again only once the dialog has left it.
      setTimeout(() => {
        const canFocus = opener instanceof HTMLElement || opener instanceof SVGElement;
        if (canFocus && document.activeElement === document.body) opener.focus();
      });
      resolve(answer);
    };
    open.value = [...open.value, { key, content: content(close) }];
  });
}

/** Where dialogs appear. A page has one. */
export function Dialogs(): VNode {
  return (
    <>
      {open.value.map(({ key, content }) => (
        <Fragment key={key}>{content}</Fragment>
      ))}
    </>
  );
}

interface DialogProps {
  title: string;
  size?: 'small' | 'medium' | 'large';
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, size = 'small', onClose, children }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    element.current?.showModal();
    const first = element.current?.querySelector<HTMLElement>('[data-autofocus]');
    first?.focus();
    if (first instanceof HTMLInputElement) first.select();
  }, []);
  return (
    <dialog ref={element} class={`dialog ${size}`} aria-labelledby={titleId} onClose={() => onClose()}>
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon={X} label={text('close')} onClick={() => onClose()} />
      </header>
      {children}
    </dialog>
  );
}

interface FormDialogProps extends DialogProps {
  /** Why the form cannot be accepted as it stands. An empty text disables it without a word. */
  problem?: string;
  accept?: string;
  /** Another button, set apart from Cancel and OK. */
  aside?: ComponentChildren;
  onAccept: () => void;
}

export function FormDialog({ problem, accept, aside, onAccept, children, ...dialog }: FormDialogProps): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    if (problem === undefined) onAccept();
  };
  return (
    <Dialog {...dialog}>
      <form class="dialog-body" onSubmit={submit}>
        {children}
        {problem && (
          <p class="dialog-problem" role="alert">
            {problem}
          </p>
        )}
        <footer>
          {aside}
          <span class="spacer" />
          <Button onClick={() => dialog.onClose()}>{text('cancel')}</Button>
          <Button type="submit" tone="primary" disabled={problem !== undefined}>
            {accept ?? text('ok')}
          </Button>
        </footer>
      </form>
    </Dialog>
  );
}

/** Tells the user something that they should not miss. */
export async function tell(title: string, lines: readonly string[]): Promise<void> {
  await showDialog((close) => (
    <Dialog title={title} onClose={close}>
      <div class="dialog-body">
        {lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
        <footer>
          <span class="spacer" />
          <Button tone="primary" data-autofocus onClick={() => close()}>
            {text('ok')}
          </Button>
        </footer>
      </div>
    </Dialog>
  ));
}
