import { useComputed } from '@preact/signals';
import { Ban, Eye, EyeOff, MoveHorizontal, RotateCw } from 'lucide-preact';
import type { VNode } from 'preact';
import type { RotationStyle, Sprite } from '../../project/index.ts';
import { CommitInput, IconButton, Labelled, Menu } from '../../ui/index.ts';
import { selectedFace } from '../state/faces.ts';
import { liveActor } from '../state/live.ts';
import { target } from '../state/store.ts';
import { place, rename } from './actions.ts';
import { text } from './messages.ts';

const ROTATION_ICONS = { 'all around': RotateCw, 'left-right': MoveHorizontal, "don't rotate": Ban };

function NumberBox({ sprite, name }: { sprite: Sprite; name: 'x' | 'y' | 'size' | 'direction' }): VNode {
  const shown = useComputed(() => Math.round(liveActor(target.value.id)?.[name] ?? 0));
  const commit = (typed: string): void => {
    const value = Number(typed.replace('−', '-').replace(',', '.').replace(/[%°]/, ''));
    if (typed.trim() && Number.isFinite(value)) place(sprite, name, value);
  };
  return (
    <Labelled label={text(name)}>
      <CommitInput value={`${shown.value}`} onCommit={commit} />
    </Labelled>
  );
}

function Looks({ sprite }: { sprite: Sprite }): VNode {
  const visible = useComputed(() => liveActor(target.value.id)?.visible).value;
  const style = useComputed(() => liveActor(target.value.id)?.rotationStyle).value ?? sprite.rotationStyle;
  const StyleIcon = ROTATION_ICONS[style];
  const styles = (Object.keys(ROTATION_ICONS) as RotationStyle[]).map((each) => ({
    label: text(each),
    icon: ROTATION_ICONS[each],
    run: () => place(sprite, 'rotationStyle', each),
  }));
  return (
    <>
      <Menu class="icon-button" label={text('rotation', { style: text(style) })} items={styles}>
        <StyleIcon size={19} aria-hidden />
      </Menu>
      <IconButton
        icon={visible ? Eye : EyeOff}
        label={text('show')}
        aria-pressed={visible}
        onClick={() => place(sprite, 'visible', !visible)}
      />
    </>
  );
}

/** The selected sprite's name and place, as they are on the stage now. */
export function SpriteDetails(): VNode {
  const sprite = selectedFace.value;
  if (sprite.kind === 'stage') return <p class="sprite-details card soft">{text('stage-note')}</p>;
  return (
    <div key={sprite.id} class="sprite-details card">
      <Labelled label={text('name')}>
        <CommitInput value={sprite.name} onCommit={(typed) => rename(sprite, typed)} />
      </Labelled>
      <NumberBox sprite={sprite} name="x" />
      <NumberBox sprite={sprite} name="y" />
      <NumberBox sprite={sprite} name="size" />
      <NumberBox sprite={sprite} name="direction" />
      <Looks sprite={sprite} />
    </div>
  );
}
