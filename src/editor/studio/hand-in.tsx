import { CircleCheckBig, Download, FileUp, LoaderCircle, Send } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isZip, readProject, writeSb3 } from '../../project/index.ts';
import { checkFileSize, type Receipt } from '../../studio-protocol/index.ts';
import { Button, bytesOf, Dialog, explain, pickFiles, showDialog } from '../../ui/index.ts';
import { saveFile } from '../files/save.ts';
import { captured } from '../state/live.ts';
import { identity } from '../storage/autosave.ts';
import { pack } from '../storage/pack.ts';
import { deadlineInFull, isClosed } from './deadline.ts';
import { sendDraft } from './drafts.tsx';
import { text } from './messages.ts';
import { client, refresh, standing } from './session.ts';

type Progress = 'choosing' | 'sending' | { readonly receipt: Receipt } | { readonly error: unknown };

export function handIn(): Promise<void> {
  void sendDraft();
  refresh().catch(() => undefined);
  return showDialog((close) => <HandInDialog close={close} />);
}

/** It is opened here, so that no receipt is given for a file that nobody can open. */
async function checkedFile(file: File): Promise<Uint8Array> {
  checkFileSize(file.size);
  const bytes = await bytesOf(file);
  const { project } = readProject(bytes);
  return isZip(bytes) ? bytes : writeSb3(project);
}

export function ReceiptLines({ receipt: { at, digest } }: { receipt: Receipt }): VNode {
  return (
    <span class="receipt-lines">
      <strong>{text('receipt-time', { at })}</strong>
      <span class="soft">{text('receipt', { digest })}</span>
    </span>
  );
}

function HandInDialog({ close }: { close: () => void }): VNode {
  const [progress, setProgress] = useState<Progress>('choosing');
  const now = standing.value!;
  const send = async (read: () => Promise<Uint8Array>): Promise<void> => {
    setProgress('sending');
    try {
      const file = await read();
      checkFileSize(file.length);
      setProgress({ receipt: await client.peek().ask<Receipt>('POST', 'me/hand-ins', file) });
    } catch (error) {
      setProgress({ error });
    }
    await refresh().catch(() => undefined);
  };
  const sendFile = async (): Promise<void> => {
    const [file] = await pickFiles({ multiple: false });
    if (file) await send(() => checkedFile(file));
  };
  const isSending = progress === 'sending';
  const isRefused = typeof progress === 'object' && 'error' in progress;

  if (typeof progress === 'object' && 'receipt' in progress) {
    return (
      <Dialog key="receipt" title={text('handed-in')} onClose={close}>
        <div class="dialog-body">
          <p class="receipt">
            <CircleCheckBig size={40} aria-hidden />
            <ReceiptLines receipt={progress.receipt} />
          </p>
          <p>{text('may-repeat')}</p>
          <footer>
            <span class="spacer" />
            <Button tone="primary" data-autofocus onClick={() => close()}>
              {text('done')}
            </Button>
          </footer>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={text('hand-in')} size="medium" onClose={close}>
      <div class="dialog-body">
        {!isRefused && <p class="studio-lead">{deadlineInFull(now)}</p>}
        {!isRefused && !isClosed(now) && <p>{text('may-repeat')}</p>}
        {isRefused && (
          <div class="studio-refusal" role="alert">
            <strong>{explain(progress.error)}</strong>
            <p>{text('still-yours')}</p>
          </div>
        )}
        <footer>
          {(isRefused || isClosed(now)) && (
            <Button icon={Download} onClick={saveFile}>
              {text('save-file')}
            </Button>
          )}
          <span class="spacer" />
          <Button icon={FileUp} disabled={isSending} onClick={sendFile}>
            {text('hand-in-file')}
          </Button>
          <Button
            tone="primary"
            icon={isSending ? LoaderCircle : Send}
            disabled={!identity.value}
            aria-disabled={isSending}
            data-autofocus
            onClick={() => !isSending && send(() => pack(captured(), false))}
          >
            {text(isSending ? 'handing-in' : 'hand-in-game')}
          </Button>
        </footer>
      </div>
    </Dialog>
  );
}
