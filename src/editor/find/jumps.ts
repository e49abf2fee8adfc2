import { signal } from '@preact/signals';
import type { Block } from '../../project/index.ts';
import { definedBy, isCall, partsOf } from '../edits/custom-blocks.ts';
import { namesIn, resolve } from '../edits/references.ts';
import { drawer } from '../state/drawer.ts';
import { reveal } from '../state/reveal.ts';
import { project, target } from '../state/store.ts';
import { text } from './messages.ts';
import { search, type Query } from './search.ts';

interface Jump {
  readonly label: string;
  readonly run: () => void;
}

export const query = signal<Query>({ kind: 'words', name: '' });

export function startFinding(): void {
  drawer.value = 'find';
}

/** Lists what answers a query, and goes straight there if it is one place. */
function finding(label: string, asked: Query): Jump {
  const run = (): void => {
    query.value = asked;
    startFinding();
    const [only, ...others] = search(project.peek(), asked);
    if (only?.found.length === 1 && others.length === 0) reveal(only.target.id, only.found[0]!.id);
  };
  return { label, run };
}

function customBlockJumps(block: Block): Jump[] {
  const { id, scripts } = target.peek();
  const defined = definedBy(block);
  if (defined) {
    const name = partsOf(defined)
      .map((part) => part.text)
      .join(' ');
    return [finding(text('find-calls'), { kind: 'calls', id, code: defined.code, name })];
  }
  const top = isCall(block) && scripts.find(({ blocks }) => definedBy(blocks[0])?.code === block.signature?.code);
  return top ? [{ label: text('definition'), run: () => reveal(id, top.blocks[0].id) }] : [];
}

/** Where one can go from a block of the selected sprite. */
export function jumpsFrom(block: Block): Jump[] {
  const named = namesIn(block).flatMap(({ kind, field }): Jump[] => {
    const name = String(field.value);
    if (kind === 'message') {
      return (['receivers', 'senders'] as const).map((who) =>
        finding(text(`find-${who}`, { name }), { kind: who, name }),
      );
    }
    const id = resolve(project.peek(), target.peek(), kind, field)?.id;
    return id === undefined ? [] : [finding(text('find-uses', { name }), { kind, id, name })];
  });
  return [...customBlockJumps(block), ...named];
}
