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
import { keyPhrase } from '../../../blocks/index.ts';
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

/** The ways of a pad, and the keys that may stand there. The first set that a game uses is laid out so. */
const WAYS = ['up', 'left', 'down', 'right'];
const PADS = [
  { keys: WAYS.map((way) => `${way} arrow`), needs: 1 },
  { keys: ['w', 'a', 's', 'd'], needs: 2 },
];

function ScreenKey({ name, way }: { name: string; way?: string }): VNode {
  const [key, Icon] = NAMED.get(name) ?? [name];
  // The stage hears it as it hears any keyboard.
  const send = (type: string): void =>
    void document.body.dispatchEvent(new KeyboardEvent(type, { key, code: `screen ${name}` }));
  useEffect(() => () => send('keyup'), []);
  return (
    <button
      type="button"
      tabIndex={-1}
      style={{ gridArea: way }}
      aria-label={text('key', { name: keyPhrase(name) })}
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
  const pad = PADS.find((each) => each.keys.filter((name) => keys.includes(name)).length >= each.needs)?.keys ?? [];
  return (
    <div class="screen-keys" role="group" aria-label={text('screen-keys')}>
      <div class="arrows">
        {pad.map((name, index) => keys.includes(name) && <ScreenKey key={name} name={name} way={WAYS[index]} />)}
      </div>
      <div class="others">{keys.map((name) => !pad.includes(name) && <ScreenKey key={name} name={name} />)}</div>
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
