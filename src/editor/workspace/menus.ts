import type * as Blockly from 'blockly/core';
import type { InputShape } from '../../compiler/index.ts';
import type { Field } from '../../project/index.ts';
import { askName } from '../../ui/index.ts';
import { addFromLibrary } from '../assets/actions.ts';
import { newId } from '../edits/ids.ts';
import { listsFrom, listsKeys } from '../edits/menus.ts';
import { referenceKind, resolve } from '../edits/references.ts';
import { project, target } from '../state/store.ts';
import { choicesOf } from './choices.ts';
import { dataActions } from './data-actions.tsx';
import type { MenuEntry } from './fields/menu-field.ts';
import { readBlock } from './from-blockly.ts';
import { text } from './messages.ts';

type Choose = (field: Field) => void;

async function newMessage(choose: Choose): Promise<void> {
  const name = await askName({ title: text('new-message-title'), label: text('message-name') });
  if (name === undefined) return;
  // Messages do not tell capitals from small letters.
  const same = project.peek().stage.broadcasts.find((each) => each.name.toUpperCase() === name.toUpperCase());
  choose({ value: same?.name ?? name, id: same?.id ?? newId() });
}

async function otherKey(choose: Choose): Promise<void> {
  const problem = (typed: string): string | undefined => (typed.length === 1 ? undefined : text('one-character'));
  const key = await askName({ title: text('other-key-title'), label: text('other-key-label'), problem });
  if (key !== undefined) choose({ value: key.toLowerCase() });
}

async function newSound(choose: Choose): Promise<void> {
  const { id, sounds } = target.peek();
  await addFromLibrary({ targetId: id, kind: 'sounds' });
  const added = target.peek().id === id && target.peek().sounds[sounds.length];
  if (added) choose({ value: added.name });
}

function actionsOf(shape: InputShape, chosen: Field | undefined): MenuEntry[] {
  const kind = referenceKind(shape);
  if (kind === 'message') return [{ label: text('new-message'), run: newMessage }];
  const named = kind && chosen && resolve(project.peek(), target.peek(), kind, chosen);
  if (kind && named) return dataActions(kind, named);
  if (listsFrom(shape, ['sounds'])) return [{ label: text('new-sound'), run: newSound }];
  return listsKeys(shape) ? [{ label: text('other-key'), run: otherKey }] : [];
}

/** A menu's entries, from the project as it is now. */
export function menuEntries(shape: InputShape, chosen: Field | undefined, block: Blockly.Block): MenuEntry[] {
  const [subject] = Object.values(readBlock(block).inputs).flatMap(({ shadow }) => Object.values(shadow?.fields ?? {}));
  const scene = { project: project.peek(), target: target.peek(), subject: subject && String(subject.value) };
  return [...choicesOf(shape, scene), ...actionsOf(shape, chosen)];
}
