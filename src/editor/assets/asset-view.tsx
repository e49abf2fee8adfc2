import { ArrowDown, ArrowUp, Copy, Download, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, CommitInput, download, IconButton } from '../../ui/index.ts';
import { canDeleteItem, deleteItem, renameItem, type Item, type Shelf } from '../edits/assets.ts';
import { runtime } from '../state/live.ts';
import { edit, target } from '../state/store.ts';
import { add, nounFor } from './actions.ts';
import { CostumeEditor, SoundEditor } from './editors.tsx';
import { message, text } from './messages.ts';

function measuresOf(item: Item): string | undefined {
  const picture = 'resolution' in item ? runtime.value?.media.picture(item) : undefined;
  return picture && text('measures', { width: Math.round(picture.width), height: Math.round(picture.height) });
}

interface AssetViewProps {
  shelf: Shelf;
  item: Item;
  index: number;
  onMove: (to: number) => void;
}

/** One costume or sound, with what can be done to it. */
export function AssetView({ shelf, item, index, onMove }: AssetViewProps): VNode {
  const { name, asset } = item;
  const rename = (typed: string): void => {
    if (typed.trim()) edit(message('renamed', { name }), (project) => renameItem(project, shelf, index, typed.trim()));
  };
  const remove = (): void =>
    edit(message('deleted', { name }), (project) => deleteItem(project, shelf, index), { offerUndo: true });
  const isLast = index === target.value[shelf.kind].length - 1;
  return (
    <>
      <header>
        <CommitInput key={index} aria-label={text('name', { noun: nounFor(shelf) })} value={name} onCommit={rename} />
        <small class="soft">{measuresOf(item)}</small>
        <span class="spacer" />
        <IconButton icon={ArrowUp} label={text('earlier')} disabled={index === 0} onClick={() => onMove(index - 1)} />
        <IconButton icon={ArrowDown} label={text('later')} disabled={isLast} onClick={() => onMove(index + 1)} />
        <IconButton icon={Copy} label={text('duplicate')} onClick={() => add(shelf, [item], index + 1)} />
        <IconButton
          icon={Download}
          label={text('export')}
          disabled={!asset.bytes}
          onClick={() => asset.bytes && download(asset.bytes, name, asset.format)}
        />
        <Button tone="danger" icon={Trash2} disabled={!canDeleteItem(target.value, shelf.kind)} onClick={remove}>
          {text('delete')}
        </Button>
      </header>
      {'resolution' in item ? (
        <CostumeEditor shelf={shelf} index={index} item={item} />
      ) : (
        <SoundEditor shelf={shelf} index={index} item={item} />
      )}
    </>
  );
}
