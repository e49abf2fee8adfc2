import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS, type Pass } from '../../studio-protocol/index.ts';
import { Button, explain, Labelled } from '../../ui/index.ts';
import { Code, enter } from './account.tsx';
import { choose } from './choose.tsx';
import { openDraft } from './drafts.tsx';
import { text } from './messages.ts';
import { client, standing } from './session.ts';

async function join(name: string): Promise<void> {
  await enter(await client.peek().ask<Pass>('POST', 'join', { name }));
  const content = (
    <>
      <p class="studio-lead">{text('type-code')}</p>
      <Code />
      <p>{text('code-why')}</p>
    </>
  );
  await choose({ title: text('hello', { name: standing.peek()?.name ?? name }), content, safe: text('code-noted') });
  await openDraft();
}

async function signIn(code: string): Promise<void> {
  await enter(await client.peek().ask<Pass>('POST', 'sign-in', { code }));
  await openDraft();
}

interface WayInProps {
  heading: string;
  label: string;
  button: string;
  field: Pick<ComponentProps<'input'>, 'maxLength' | 'placeholder' | 'autocapitalize'>;
  go: (typed: string) => Promise<void>;
}

function WayIn({ heading, label, button, field, go }: WayInProps): VNode {
  const [typed, setTyped] = useState('');
  const [state, setState] = useState<'busy' | { error: unknown }>();
  const submit = (event: Event): void => {
    event.preventDefault();
    if (state === 'busy') return;
    setState('busy');
    go(typed).catch((error: unknown) => setState({ error }));
  };
  return (
    <form class="card" onSubmit={submit}>
      <h2>{heading}</h2>
      <Labelled label={label}>
        {/* The browser must not offer it to the next student. */}
        <input
          class="input"
          required
          autocomplete="off"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
          {...field}
        />
      </Labelled>
      <Button type="submit" tone="primary" aria-disabled={state === 'busy'}>
        {button}
      </Button>
      {typeof state === 'object' && (
        <p class="dialog-problem" role="alert">
          {explain(state.error)}
        </p>
      )}
    </form>
  );
}

export function Door({ pictureUrl }: { pictureUrl: string | undefined }): VNode {
  return (
    <div class="studio-cards studio-door">
      {pictureUrl && <img src={pictureUrl} alt="" />}
      <WayIn
        heading={text('first-time')}
        label={text('name')}
        button={text('start')}
        field={{ maxLength: LIMITS.nameLetters, autocapitalize: 'words' }}
        go={join}
      />
      <WayIn
        heading={text('been-here')}
        label={text('type-code')}
        button={text('go-on')}
        field={{ maxLength: 20, placeholder: 'XXXX-XXXX', autocapitalize: 'characters' }}
        go={signIn}
      />
    </div>
  );
}
