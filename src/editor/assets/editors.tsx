import type { VNode } from 'preact';
import type { Costume, Sound } from '../../project/index.ts';
import { Loading, useLoaded } from '../../ui/index.ts';
import type { Shelf } from '../edits/assets.ts';
import { mediaReady } from '../state/media.ts';
import { nounFor, replace } from './actions.ts';
import { text } from './messages.ts';

// Both editors are fetched when their tab is first opened.

interface EditorProps<Item> {
  shelf: Shelf;
  index: number;
  item: Item;
}

async function loadPaint(): Promise<typeof import('../paint/index.ts')> {
  const paint = await import('../paint/index.ts');
  await paint.loadFonts();
  return paint;
}

export function CostumeEditor({ shelf, index, item }: EditorProps<Costume>): VNode {
  const { value, error } = useLoaded(() => Promise.all([loadPaint(), mediaReady()]), []);
  if (!value) return <Loading error={error} />;
  const [{ PaintEditor }, media] = value;
  // Painting would save the question mark in place of the file.
  if (media.picture(item).isPlaceholder) return <p class="loading">{text('cannot-paint')}</p>;
  return (
    <PaintEditor
      key={`${index} ${item.name}`}
      costume={item}
      isBackdrop={nounFor(shelf) === 'backdrop'}
      media={media}
      onPaint={(artwork, gesture) => replace(shelf, index, { ...item, ...artwork }, gesture)}
    />
  );
}

export function SoundEditor({ shelf, index, item }: EditorProps<Sound>): VNode {
  const { value, error } = useLoaded(() => Promise.all([import('../sound-editor/index.ts'), mediaReady()]), []);
  if (!value) return <Loading error={error} />;
  const [{ SoundEditor: Loaded }, media] = value;
  return <Loaded key={index} sound={item} media={media} onChange={(changed) => replace(shelf, index, changed)} />;
}
