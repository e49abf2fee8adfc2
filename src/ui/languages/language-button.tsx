import { Languages } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LANGUAGES, languages, type Language } from '../../messages/index.ts';
import { Button, IconButton } from '../button.tsx';
import { Dialog, showDialog } from '../dialog.tsx';
import { Choices } from '../fields.tsx';
import { text } from '../messages.ts';
import { chooseLanguage, language } from './language.ts';

const BUTTON_CLASS = 'language-button';

function LanguageDialog({ close }: { close: () => void }): VNode {
  const [picked, setPicked] = useState(language.value);
  const [hasFailed, setFailed] = useState(false);
  const choose = (choice: Language): void => {
    setPicked(choice);
    setFailed(false);
    chooseLanguage(choice).catch(() => {
      setPicked(language.value);
      setFailed(true);
    });
  };
  const options = languages.map((value) => ({ value, content: <span lang={value}>{LANGUAGES[value]}</span> }));
  return (
    <Dialog title={text('language')} onClose={close}>
      <div class="dialog-body">
        <Choices label={text('language')} options={options} value={picked} onChange={choose} />
        {hasFailed && (
          <p class="dialog-problem" role="alert">
            {text('language-not-loaded')}
          </p>
        )}
        <p class="soft">{text('model-made')}</p>
        <footer>
          <span class="spacer" />
          <Button tone="primary" onClick={() => close()}>
            {text('ok')}
          </Button>
        </footer>
      </div>
    </Dialog>
  );
}

async function showLanguages(): Promise<void> {
  await showDialog((close) => <LanguageDialog close={close} />);
  // A new language draws the page anew, so the button that opened the dialog may be gone.
  setTimeout(() => document.querySelector<HTMLElement>(`.${BUTTON_CLASS}`)?.focus());
}

/** `isBrief` leaves only its picture. */
export function LanguageButton({ isBrief = false }: { isBrief?: boolean }): VNode {
  const name = LANGUAGES[language.value];
  const label = text('language-named', { name });
  if (isBrief) return <IconButton class={BUTTON_CLASS} icon={Languages} label={label} onClick={showLanguages} />;
  return (
    <Button class={BUTTON_CLASS} tone="quiet" icon={Languages} aria-label={label} onClick={showLanguages}>
      {name}
    </Button>
  );
}
