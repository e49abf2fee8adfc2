import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { dismissToast, explain, IconButton, tell, toast, useLoaded } from '../../ui/index.ts';
import { openSaved } from '../files/open.tsx';
import { deleteSaved, listSaved, readSaved, writeSaved, type Card } from '../storage/database.ts';
import { text } from './messages.ts';

function Thumbnail({ png }: { png: Uint8Array }): VNode {
  const url = useMemo(() => URL.createObjectURL(new Blob([png as BlobPart], { type: 'image/png' })), [png]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img src={url} alt="" />;
}

function ProjectCard({ card, onDelete }: { card: Card; onDelete: () => void }): VNode {
  return (
    <li class="project-card card">
      <button type="button" onClick={() => openSaved(card.id)}>
        <span class="home-picture">{card.thumbnail && <Thumbnail png={card.thumbnail} />}</span>
        <strong class="clipped">{card.name}</strong>
        <small class="soft clipped">{text('saved-at', { when: card.savedAt })}</small>
      </button>
      <IconButton icon={Trash2} label={text('delete', { name: card.name })} onClick={onDelete} />
    </li>
  );
}

export function MyProjects(): VNode | null {
  const [changes, setChanges] = useState(0);
  const { value: cards = [], error } = useLoaded(listSaved, [changes]);
  const change = (job: () => Promise<void>): void =>
    void job().then(
      () => setChanges((count) => count + 1),
      (cause: unknown) => tell(text('not-deleted'), [explain(cause)]),
    );
  const remove = async (id: string): Promise<void> => {
    const { card, file } = await readSaved(id);
    await deleteSaved(id);
    const restore = (): Promise<void> => writeSaved(card, file).then(dismissToast);
    toast(text('deleted', { name: card.name }), { label: text('undo'), run: () => change(restore) });
  };

  if (error !== undefined)
    return (
      <p class="home-warning" role="alert">
        {text('no-storage', { cause: explain(error) })}
      </p>
    );
  if (cards.length === 0) return null;
  return (
    <section>
      <h2>
        {text('mine')} <small class="soft">{text('where')}</small>
      </h2>
      <ul class="project-cards">
        {cards.map((card) => (
          <ProjectCard key={card.id} card={card} onDelete={() => change(() => remove(card.id))} />
        ))}
      </ul>
    </section>
  );
}
