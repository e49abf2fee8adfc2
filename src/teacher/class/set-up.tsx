import { Presentation } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { parseClassList } from '../../classroom/index.ts';
import { fingerprintOf } from '../../grader/index.ts';
import { readProject } from '../../project/index.ts';
import { Button, FormDialog, Labelled, showDialog } from '../../ui/index.ts';
import { withPicked } from '../try-to.ts';
import { text } from '../messages.ts';
import type { OpenClass } from '../state/open-class.ts';
import { localTime, TimeField } from '../time-field.tsx';

export function setUp(open: OpenClass): Promise<void> {
  return showDialog((close) => <SetUp open={open} close={close} />);
}

function SetUp({ open, close }: { open: OpenClass; close: () => void }): VNode {
  const before = open.decisions.peek();
  const listed = before.classList.map(({ name }) => name).join('\n');
  const [names, setNames] = useState(listed);
  const [due, setDue] = useState(before.due ? localTime(before.due) : '');
  const [demonstration, setDemonstration] = useState(before.demonstration);
  const accept = (): void => {
    // A list from a grade book has ids, which typing would lose.
    const classList = names === listed ? before.classList : parseClassList(names);
    open.decide((now) => ({ ...now, classList, demonstration, due: due ? new Date(due).toISOString() : undefined }));
    close();
  };
  const choose = (): unknown => withPicked((bytes) => setDemonstration(fingerprintOf(readProject(bytes).project)));
  return (
    <FormDialog title={text(open.studio ? 'set-up-list' : 'set-up')} size="medium" onAccept={accept} onClose={close}>
      <Labelled label={text('class-list')}>
        <textarea
          class="input"
          rows={7}
          data-autofocus
          value={names}
          placeholder={text('class-list-why')}
          onInput={(event) => setNames(event.currentTarget.value)}
        />
      </Labelled>
      {!open.studio && (
        <>
          <TimeField label={text('due')} value={due} onInput={setDue} />
          <p class="soft">{text('due-why')}</p>
        </>
      )}
      <div>
        <Button icon={Presentation} onClick={demonstration ? () => setDemonstration(undefined) : choose}>
          {text(demonstration ? 'forget-demonstration' : 'demonstration')}
        </Button>
      </div>
      <p class="soft">{text('demonstration-why')}</p>
    </FormDialog>
  );
}
