import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { takesFiles } from '../../ui/index.ts';
import { reorderItem, type Item, type Shelf } from '../edits/assets.ts';
import { runtime } from '../state/live.ts';
import { edit, target } from '../state/store.ts';
import { addFromFiles, nounFor, wear } from './actions.ts';
import { AddButtons } from './add-buttons.tsx';
import { AssetList } from './asset-list.tsx';
import { AssetView } from './asset-view.tsx';
import { message, text } from './messages.ts';
import './assets.css';

/** The selected sprite's costumes or sounds, or the stage's. */
export function AssetsTab({ kind }: { kind: Shelf['kind'] }): VNode {
  const owner = target.value;
  const shelf = { targetId: owner.id, kind };
  const noun = nounFor(shelf);
  const items: readonly Item[] = owner[kind];
  const worn = (): number => runtime.peek()?.cast.families.get(owner.id)?.original.costumeIndex ?? 0;
  const [chosen, setChosen] = useState(kind === 'costumes' ? worn : 0);
  const index = Math.min(chosen, items.length - 1);
  const item = items[index];

  const before = useRef(items);
  useLayoutEffect(() => {
    const added = items.findIndex((each) => !before.current.includes(each));
    // What is added, changed or brought back by undo comes into view.
    if (added >= 0 && added !== index) choose(added);
    before.current = items;
  }, [items]);

  const choose = (next: number): void => {
    setChosen(next);
    if (kind === 'costumes') wear(owner.id, next);
  };
  const move = (from: number, to: number): void => {
    edit(message('moved', { name: items[from]?.name ?? '' }), (project) => reorderItem(project, shelf, from, to));
    choose(to);
  };
  const upload = (files: File[]): Promise<void> => addFromFiles(shelf, files);

  return (
    <div class="assets" role="tabpanel" aria-label={text('list', { noun })} {...takesFiles(upload)}>
      <div class="asset-side">
        <AssetList items={items} chosen={index} onChoose={choose} onMove={move} />
        <AddButtons shelf={shelf} />
      </div>
      <div class="asset-main">
        {item ? (
          <AssetView shelf={shelf} item={item} index={index} onMove={(to) => move(index, to)} />
        ) : (
          <p class="loading">{text('no-sounds')}</p>
        )}
      </div>
    </div>
  );
}
