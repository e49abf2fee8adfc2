import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { SearchBox } from '../../ui/index.ts';
import { reveal } from '../state/reveal.ts';
import { project } from '../state/store.ts';
import { BlockLine } from './block-line.tsx';
import { query } from './jumps.ts';
import { text } from './messages.ts';
import { search, type Query } from './search.ts';

const MOST_FOR_A_SPRITE = 60;

function summary({ kind, name }: Query, count: number): string {
  if (kind === 'words') return text(name.trim() ? 'words' : 'scripts', { count });
  return text(kind === 'receivers' || kind === 'senders' ? kind : 'uses', { name, count });
}

export function FindPanel(): VNode {
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => body.current?.querySelector('input')?.focus(), []);
  const asked = query.value;
  const results = search(project.value, asked);
  return (
    <div ref={body} class="tool-body">
      <SearchBox
        label={text('search')}
        value={asked.kind === 'words' ? asked.name : ''}
        onSearch={(name) => (query.value = { kind: 'words', name })}
      />
      <p class="soft" aria-live="polite">
        {summary(asked, results.flatMap(({ found }) => found).length)}
      </p>
      {results.map(({ target, found }) => [
        <h3 key={target.id}>{target.kind === 'stage' ? text('stage') : target.name}</h3>,
        found
          .slice(0, MOST_FOR_A_SPRITE)
          .map(({ id, ...line }) => <BlockLine key={id} {...line} onClick={() => reveal(target.id, id)} />),
        found.length > MOST_FOR_A_SPRITE && text('more', { count: found.length - MOST_FOR_A_SPRITE }),
      ])}
    </div>
  );
}
