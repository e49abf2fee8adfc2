import { ArrowDown, ArrowUp, Copy, Download, Play, Square, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Costume, Sound } from '../../project/index.ts';
import { Button, CommitInput, download, IconButton } from '../../ui/index.ts';
import { canDeleteItem, deleteItem, renameItem, type Item, type Shelf } from '../edits/assets.ts';
import { runtime } from '../state/live.ts';
import { edit, target } from '../state/store.ts';
import { add, nounFor } from './actions.ts';
import { CostumePicture } from './costume-picture.tsx';
import { hush, listen, playing } from './listen.ts';
import { message, text } from './messages.ts';
import { Waveform } from './waveform.tsx';

const PREVIEW_SIZE = 480;

function CostumePreview({ costume }: { costume: Costume }): VNode {
  const { width = 0, height = 0 } = runtime.value?.media.picture(costume) ?? {};
  return (
    <div class="asset-preview chequered">
      <CostumePicture costume={costume} size={PREVIEW_SIZE} />
      <small>{text('measures', { width: Math.round(width), height: Math.round(height) })}</small>
    </div>
  );
}

function SoundPreview({ sound }: { sound: Sound }): VNode {
  const isPlaying = playing.value === sound.asset;
  return (
    <div class="asset-preview">
      <Waveform sound={sound} />
      <Button
        tone="primary"
        icon={isPlaying ? Square : Play}
        onClick={() => (isPlaying ? hush() : listen(sound.asset, sound))}
      >
        {text(isPlaying ? 'stop' : 'play')}
      </Button>
      <small>{text('seconds', { seconds: runtime.value?.media.seconds(sound) ?? 0 })}</small>
    </div>
  );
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
      {'resolution' in item ? <CostumePreview costume={item} /> : <SoundPreview sound={item} />}
    </>
  );
}
