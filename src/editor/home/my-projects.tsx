import { Eraser, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  Button,
  dismissToast,
  explain,
  FormDialog,
  IconButton,
  showDialog,
  tell,
  toast,
  useLoaded,
} from '../../ui/index.ts';
import { openSaved } from '../files/open.tsx';
import { identity } from '../storage/autosave.ts';
import { eraseEverything, type Card } from '../storage/database.ts';
import { deleteSaved, listSaved } from '../storage/projects.ts';
import { Thumbnail } from '../storage/thumbnail.tsx';
import { text } from './messages.ts';

function ProjectCard({ card, onDelete }: { card: Card; onDelete: () => void }): VNode {
  return (
    <li class="project-card card">
      <button type="button" onClick={() => openSaved(card.id)}>
        <span class="home-picture">{card.thumbnail && <Thumbnail picture={card.thumbnail} />}</span>
        <strong class="clipped">{card.name}</strong>
        <small class="soft clipped">{text('saved-at', { when: card.savedAt })}</small>
      </button>
      <IconButton icon={Trash2} label={text('delete', { name: card.name })} onClick={onDelete} />
    </li>
  );
}

/** For a computer that others will use next. The page starts again, so that nothing is left in memory either. */
async function offerToErase(): Promise<void> {
  const isSure = await showDialog<true>((close) => (
    <FormDialog title={text('erase-title')} accept={text('erase-now')} onAccept={() => close(true)} onClose={close}>
      <p>{text('erase-why')}</p>
    </FormDialog>
  ));
  if (!isSure) return;
  await eraseEverything();
  location.reload();
}

export function MyProjects(): VNode | null {
  const [changes, setChanges] = useState(0);
  const { value: cards = [], error } = useLoaded(listSaved, [changes]);
  const change = (job: () => Promise<void>): void =>
    void job().then(
      () => setChanges((count) => count + 1),
      (cause: unknown) => tell(text('not-deleted'), [explain(cause)]),
    );
  const remove = async (card: Card): Promise<void> => {
    const bringBack = await deleteSaved(card.id);
    // Back would otherwise return to it, and call it saved.
    if (identity.peek()?.id === card.id) identity.value = undefined;
    const restore = (): Promise<void> => bringBack().then(dismissToast);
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
      <header class="home-heading">
        <h2>
          {text('mine')} <small class="soft">{text('where')}</small>
        </h2>
        <Button tone="quiet" class="soft" icon={Eraser} onClick={() => change(offerToErase)}>
          {text('erase')}
        </Button>
      </header>
      <ul class="project-cards">
        {cards.map((card) => (
          <ProjectCard key={card.id} card={card} onDelete={() => change(() => remove(card))} />
        ))}
      </ul>
    </section>
  );
}
