import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog, showDialog } from './dialog.tsx';
import { Labelled } from './fields.tsx';

interface Question {
  readonly title: string;
  readonly label: string;
  readonly initial?: string;
  readonly accept?: string;
  /** Why a name will not do, if it will not. */
  readonly problem?: (name: string) => string | undefined;
}

function NameDialog({ question, close }: { question: Question; close: (name?: string) => void }): VNode {
  const [typed, setTyped] = useState(question.initial ?? '');
  const name = typed.trim();
  return (
    <FormDialog
      title={question.title}
      accept={question.accept}
      problem={name ? question.problem?.(name) : ''}
      onAccept={() => close(name)}
      onClose={close}
    >
      <Labelled label={question.label}>
        <input class="input" data-autofocus value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
      </Labelled>
    </FormDialog>
  );
}

export function askName(question: Question): Promise<string | undefined> {
  return showDialog<string>((close) => <NameDialog question={question} close={close} />);
}
