import { Hand } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../studio-protocol/index.ts';
import { Button, FormDialog, Labelled, showDialog } from '../../ui/index.ts';
import { attempt } from './attempt.ts';
import { sendDraft } from './drafts.tsx';
import { text } from './messages.ts';
import { client, refresh, standing } from './session.ts';

function StuckDialog({ close }: { close: (words?: string) => void }): VNode {
  const [words, setWords] = useState('');
  return (
    <FormDialog title={text('stuck')} accept={text('ask-help')} onAccept={() => close(words)} onClose={close}>
      <Labelled label={text('stuck-words')}>
        <input
          class="input"
          data-autofocus
          maxLength={LIMITS.stuckLetters}
          value={words}
          onInput={(event) => setWords(event.currentTarget.value)}
        />
      </Labelled>
      <p class="soft">{text('stuck-why')}</p>
    </FormDialog>
  );
}

async function askForHelp(): Promise<void> {
  const words = await showDialog<string>((close) => <StuckDialog close={close} />);
  if (words === undefined) return;
  await sendDraft();
  await client.peek().ask('PUT', 'me/stuck', { words });
}

export function StuckButton(): VNode {
  const isStuck = standing.value?.stuck !== undefined;
  const toggle = async (): Promise<void> => {
    await (isStuck ? client.peek().ask('DELETE', 'me/stuck') : askForHelp());
    await refresh();
  };
  const label = text(isStuck ? 'waiting' : 'stuck');
  return (
    <Button
      tone="quiet"
      icon={Hand}
      aria-pressed={isStuck}
      aria-label={label}
      title={isStuck ? text('waiting-why') : label}
      onClick={() => attempt(toggle)}
    >
      <span class="roomy">{label}</span>
    </Button>
  );
}
