import { useComputed } from '@preact/signals';
import { Backpack, Brush, Copy, Download, Ellipsis, ImagePlus, Plus, Trash2, Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Sprite, Target } from '../../project/index.ts';
import { Button, IconButton, Menu, pickFiles, takesFiles } from '../../ui/index.ts';
import { addFromLibrary as addAssets } from '../assets/actions.ts';
import { CostumePicture } from '../assets/costume-picture.tsx';
import { keepSprite } from '../backpack/backpack.ts';
import { faces, selectedId } from '../state/faces.ts';
import { liveActor } from '../state/live.ts';
import { goTo, project } from '../state/store.ts';
import { addFromFiles, addFromLibrary, addToPaint, current, duplicate, exportSprite, remove } from './actions.ts';
import { text } from './messages.ts';
import './sprites.css';

const THUMBNAIL_SIZE = 64;

function Face({ of, name, worn }: { of: Target; name: string; worn: number }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const isSelected = selectedId.value === of.id;
  useEffect(() => {
    if (isSelected) button.current?.scrollIntoView({ block: 'nearest' });
  }, [isSelected]);
  return (
    <button
      ref={button}
      type="button"
      class="face"
      title={name}
      aria-pressed={isSelected}
      data-takes-blocks={of.id}
      onClick={() => goTo({ targetId: of.id })}
    >
      <CostumePicture costume={of.costumes[worn] ?? of.costumes[0]!} size={THUMBNAIL_SIZE} />
      <span class="clipped">{name}</span>
    </button>
  );
}

function SpriteTile({ sprite }: { sprite: Sprite }): VNode {
  const actions = [
    { label: text('duplicate'), icon: Copy, run: () => duplicate(sprite) },
    { label: text('keep'), icon: Backpack, run: () => keepSprite(current(sprite)) },
    { label: text('export'), icon: Download, run: () => exportSprite(sprite) },
    { label: text('delete'), icon: Trash2, run: () => remove(sprite), danger: true },
  ];
  return (
    <li>
      <Face of={sprite} name={sprite.name} worn={sprite.currentCostume} />
      {selectedId.value === sprite.id && (
        <Menu class="tile-actions" label={text('actions', { name: sprite.name })} items={actions}>
          <Ellipsis size={16} aria-hidden />
        </Menu>
      )}
    </li>
  );
}

export function SpriteList(): VNode {
  const [stage, ...sprites] = faces.value;
  const backdrop = useComputed(() => liveActor(project.value.stage.id)?.costumeIndex ?? 0);
  return (
    <section class="sprite-list card" aria-label={text('sprites')} {...takesFiles(addFromFiles)}>
      <ul>
        <li class="stage-tile">
          <Face of={stage} name={text('stage')} worn={backdrop.value} />
        </li>
        {sprites.map((sprite) => (
          <SpriteTile key={sprite.id} sprite={sprite} />
        ))}
      </ul>
      <footer>
        <IconButton
          icon={ImagePlus}
          label={text('add-backdrop')}
          onClick={() => addAssets({ targetId: stage.id, kind: 'costumes' })}
        />
        <IconButton icon={Brush} label={text('paint')} onClick={addToPaint} />
        <IconButton
          icon={Upload}
          label={text('upload')}
          onClick={() => pickFiles({ multiple: true }).then(addFromFiles)}
        />
        <Button tone="primary" icon={Plus} title={text('add')} aria-label={text('add')} onClick={addFromLibrary}>
          <span>{text('add')}</span>
        </Button>
      </footer>
    </section>
  );
}
