import { signal } from '@preact/signals';
import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  CornerDownLeft,
  Gamepad2,
  Space,
  type LucideIcon,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Project } from '../../project/index.ts';
import { IconButton } from '../../ui/index.ts';
import { keysUsedBy } from './keys-used.ts';
import { text } from './messages.ts';

/** Where a finger is the main pointer there is seldom a keyboard. */
const isShown = signal(matchMedia('(pointer: coarse)').matches);

/** The browser's name and a picture, by Scratch's name. */
const NAMED = new Map<string, readonly [string, LucideIcon]>([
  ['up arrow', ['ArrowUp', ArrowUp]],
  ['left arrow', ['ArrowLeft', ArrowLeft]],
  ['down arrow', ['ArrowDown', ArrowDown]],
  ['right arrow', ['ArrowRight', ArrowRight]],
  ['space', [' ', Space]],
  ['enter', ['Enter', CornerDownLeft]],
]);

function ScreenKey({ name }: { name: string }): VNode {
  const [key, Icon] = NAMED.get(name) ?? [name];
  // The stage hears it as it hears any keyboard.
  const send = (type: string): void =>
    void document.body.dispatchEvent(new KeyboardEvent(type, { key, code: `screen ${name}` }));
  useEffect(() => () => send('keyup'), []);
  return (
    <button
      type="button"
      tabIndex={-1}
      data-key={key}
      aria-label={text('key', { name })}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        send('keydown');
      }}
      onLostPointerCapture={() => send('keyup')}
      onContextMenu={(event) => event.preventDefault()}
      onTouchStart={(event) => event.preventDefault()}
    >
      {Icon ? <Icon size={22} aria-hidden /> : name}
    </button>
  );
}

function Keys({ project }: { project: Project }): VNode {
  const keys = useMemo(() => keysUsedBy(project), [project]);
  const group = (areArrows: boolean): VNode[] =>
    keys.filter((name) => name.endsWith(' arrow') === areArrows).map((name) => <ScreenKey key={name} name={name} />);
  return (
    <div class="screen-keys" role="group" aria-label={text('screen-keys')}>
      <div class="arrows">{group(true)}</div>
      <div class="others">{group(false)}</div>
    </div>
  );
}

/** Buttons over the stage for just the keys that the game uses. */
export function ScreenKeys({ project }: { project: Project | undefined }): VNode | null {
  return isShown.value && project ? <Keys project={project} /> : null;
}

export function ScreenKeysButton(): VNode {
  return (
    <IconButton
      class="screen-keys-button"
      icon={Gamepad2}
      label={text('screen-keys')}
      aria-pressed={isShown.value}
      onClick={() => (isShown.value = !isShown.value)}
    />
  );
}
