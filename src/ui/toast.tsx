import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, IconButton } from './button.tsx';
import { text } from './messages.ts';
import './toast.css';

interface Note {
  readonly words: string;
  readonly action?: { readonly label: string; readonly run: () => void };
}

const NOTE_MS = 4000;
const OFFER_MS = 12_000;

const shown = signal<Note | undefined>(undefined);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a passing note at the foot of the page, in place of the last one. */
export function toast(words: string, action?: Note['action']): void {
  clearTimeout(timer);
  shown.value = { words, action };
  timer = setTimeout(dismissToast, action ? OFFER_MS : NOTE_MS);
}

export function dismissToast(): void {
  shown.value = undefined;
}

/** Where toasts appear. A page has one. */
export function Toasts(): VNode {
  const note = shown.value;
  return (
    <div class="toasts" role="status">
      {note && (
        <div class="toast">
          <span>{note.words}</span>
          {note.action && (
            <Button tone="sunny" onClick={note.action.run}>
              {note.action.label}
            </Button>
          )}
          <IconButton icon={X} label={text('dismiss')} onClick={dismissToast} />
        </div>
      )}
    </div>
  );
}
