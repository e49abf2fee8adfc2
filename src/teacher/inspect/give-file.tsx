import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Attempt } from '../../classroom/index.ts';
import { Button, FormDialog, Labelled, showDialog } from '../../ui/index.ts';
import { text } from '../messages.ts';
import type { OpenClass } from '../state/open-class.ts';

/** Asks whose a file is. Gives whether anything was decided. */
export async function giveFile(open: OpenClass, { label: file }: Attempt): Promise<boolean> {
  const names = await showDialog<string[]>((close) => <GiveFile open={open} file={file} close={close} />);
  if (!names) return false;
  open.decide((now) => {
    const others = now.owners.filter((each) => each.file !== file);
    return { ...now, owners: names.length > 0 ? [...others, { file, names }] : others };
  });
  return true;
}

function GiveFile({ open, file, close }: { open: OpenClass; file: string; close: (names?: string[]) => void }): VNode {
  const given = open.decisions.peek().owners.find((each) => each.file === file)?.names;
  const [names, setNames] = useState([given?.[0] ?? '', given?.[1] ?? '']);
  const list = useId();
  const typed = names.map((name) => name.trim()).filter(Boolean);
  // Those who have handed in nothing are the likeliest.
  const students = open.marks.peek().rows.toSorted((a, b) => a.attempts.length - b.attempts.length);
  return (
    <FormDialog
      title={text('give-title', { file })}
      size="medium"
      problem={typed.length > 0 ? undefined : ''}
      aside={given && <Button onClick={() => close([])}>{text('give-back')}</Button>}
      onAccept={() => close(typed)}
      onClose={close}
    >
      {(['student', 'partner'] as const).map((label, index) => (
        <Labelled key={label} label={text(label)}>
          <input
            class="input"
            list={list}
            data-autofocus
            value={names[index]}
            onInput={(event) => setNames(names.with(index, event.currentTarget.value))}
          />
        </Labelled>
      ))}
      <datalist id={list}>
        {students.map(({ key, name }) => (
          <option key={key} value={name} />
        ))}
      </datalist>
    </FormDialog>
  );
}
