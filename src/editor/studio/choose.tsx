import { Download } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { Button, Dialog, showDialog } from '../../ui/index.ts';
import { text } from './messages.ts';

interface Choice {
  readonly title: string;
  readonly content: ComponentChildren;
  /** The button that loses something. */
  readonly risky?: string;
  readonly safe: string;
  /** Offers a file of what could be lost. */
  readonly saveFile?: () => unknown;
}

/** Gives whether the student took the risky way. Closing the dialog is the safe one. */
export async function choose({ title, content, risky, safe, saveFile }: Choice): Promise<boolean> {
  const answer = await showDialog<true>((close) => (
    <Dialog title={title} size="medium" onClose={close}>
      <div class="dialog-body">
        {content}
        <footer>
          {saveFile && (
            <Button icon={Download} onClick={saveFile}>
              {text('save-file')}
            </Button>
          )}
          <span class="spacer" />
          {risky && (
            <Button tone="danger" onClick={() => close(true)}>
              {risky}
            </Button>
          )}
          <Button tone="primary" data-autofocus onClick={() => close()}>
            {safe}
          </Button>
        </footer>
      </div>
    </Dialog>
  ));
  return answer === true;
}
