import { User, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { plainMonitor, type Target } from '../../project/index.ts';
import { askName, Choices, FormDialog, Labelled, showDialog } from '../../ui/index.ts';
import { newId } from '../edits/ids.ts';
import { putMonitor } from '../edits/monitors.ts';
import { declare, type DataKind, type Named } from '../edits/references.ts';
import { deleteData, ownerOf, renameData, takenNames } from '../edits/variables.ts';
import { edit, project, target } from '../state/store.ts';
import { message, text } from './messages.ts';

interface Wish {
  readonly name: string;
  readonly owner: Target;
}

function clash(kind: DataKind, { name, owner }: Wish): string | undefined {
  return takenNames(project.peek(), owner, kind).includes(name) ? text('taken', { kind, name }) : undefined;
}

function NewDataDialog({ kind, close }: { kind: DataKind; close: (wish?: Wish) => void }): VNode {
  const [typed, setTyped] = useState('');
  const [scope, setScope] = useState<'all' | 'one'>('all');
  const wish = { name: typed.trim(), owner: scope === 'all' ? project.value.stage : target.value };
  const scopes = [
    { value: 'all', content: [<Users key="icon" aria-hidden />, text('for-all')] },
    { value: 'one', content: [<User key="icon" aria-hidden />, text('for-one')] },
  ] as const;
  return (
    <FormDialog
      title={text('new', { kind })}
      problem={wish.name ? clash(kind, wish) : ''}
      onAccept={() => close(wish)}
      onClose={close}
    >
      <Labelled label={text('name', { kind })}>
        <input class="input" data-autofocus value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
      </Labelled>
      {target.value.kind === 'sprite' && (
        <Choices label={text('scope')} options={scopes} value={scope} onChange={setScope} />
      )}
    </FormDialog>
  );
}

/** Makes a variable or a list, and shows it on the stage. */
export async function makeData(kind: DataKind): Promise<void> {
  const wish = await showDialog<Wish>((close) => <NewDataDialog kind={kind} close={close} />);
  if (!wish) return;
  const { name, owner } = wish;
  const id = newId();
  const contents = kind === 'list' ? { items: [] } : { value: 0 };
  const monitor = plainMonitor({ id, name, ...contents }, owner.kind === 'sprite' ? owner.id : undefined);
  edit(message('made', { name }), (before) => putMonitor(declare(before, owner.id, kind, { id, name }), monitor));
}

async function rename(kind: DataKind, named: Named): Promise<void> {
  const owner = ownerOf(project.peek(), kind, named.id);
  const name = await askName({
    title: text('rename-title', { name: named.name }),
    label: text('name', { kind }),
    initial: named.name,
    problem: (typed) => (owner && typed !== named.name ? clash(kind, { name: typed, owner }) : undefined),
  });
  if (name) edit(message('renamed', { name: named.name }), (before) => renameData(before, kind, named, name));
}

/** What can be done to a variable or a list, wherever it is named. */
export function dataActions(kind: DataKind, named: Named): { label: string; run: () => unknown }[] {
  const { id, name } = named;
  const remove = (): void =>
    edit(message('deleted', { name }), (before) => deleteData(before, kind, id), { offerUndo: true });
  return [
    { label: text('rename', { name }), run: () => rename(kind, named) },
    { label: text('delete', { name }), run: remove },
  ];
}
