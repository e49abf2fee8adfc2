import { useComputed } from '@preact/signals';
import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clamp, STAGE_HEIGHT, STAGE_WIDTH } from '../../runtime/index.ts';
import { Button, followDrag, IconButton } from '../../ui/index.ts';
import type { Point } from '../edits/places.ts';
import { stageView } from '../stage/view.ts';
import { live } from '../state/live.ts';
import { togglePanel } from '../state/panel.ts';
import { addControl, nameOf, setUpMonitor } from './actions.tsx';
import { text } from './messages.ts';
import { CONTROL_STYLES, styleIcons, styleOf, type Style } from './styles.ts';

/** Where the pointer holds a control, from its corner. */
const GRIP = 20;
/** About the room that a control takes, to keep a dropped one on the stage. */
const ROOM = { width: 140, height: 50 };

function placeOnStage({ clientX, clientY }: PointerEvent): Point | undefined {
  const box = stageView.peek()?.element.getBoundingClientRect();
  if (!box || clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom) return undefined;
  const along = (pixels: number, most: number): number =>
    Math.round(clamp(((pixels - GRIP) * STAGE_WIDTH) / box.width, 0, most));
  return {
    x: along(clientX - box.left, STAGE_WIDTH - ROOM.width),
    y: along(clientY - box.top, STAGE_HEIGHT - ROOM.height),
  };
}

function Chip({ style }: { style: Style }): VNode {
  const [carried, setCarried] = useState<{ left: string; top: string }>();
  const Icon = styleIcons[style];
  const face = [<Icon key="icon" size={20} aria-hidden />, text(style)];
  const press = (event: PointerEvent): void =>
    followDrag(event, () => ({
      move: ({ clientX, clientY }) => setCarried({ left: `${clientX - GRIP}px`, top: `${clientY - GRIP}px` }),
      end(at) {
        setCarried(undefined);
        const position = at && placeOnStage(at);
        if (position) void addControl(style, position);
      },
    }));
  return (
    <>
      <button type="button" class="control-chip" onPointerDown={press} onClick={() => addControl(style)}>
        {face}
      </button>
      {carried && (
        <div class="control-chip carried" style={carried}>
          {face}
        </div>
      )}
    </>
  );
}

export function ControlsPanel(): VNode {
  const monitors = useComputed(() => live()?.monitors.all).value ?? [];
  const shown = monitors.filter((monitor) => monitor.visible);
  return (
    <section class="controls-panel card" aria-label={text('title')}>
      <header>
        <h2>{text('title')}</h2>
        <span class="soft spacer">{text('hint')}</span>
        <IconButton icon={X} label={text('close')} onClick={() => togglePanel('controls')} />
      </header>
      <div class="control-chips">
        {CONTROL_STYLES.map((style) => (
          <Chip key={style} style={style} />
        ))}
      </div>
      {shown.length > 0 && <h3>{text('on-stage')}</h3>}
      <div class="placed-controls">
        {shown.map((monitor) => (
          <Button
            key={monitor.id}
            icon={styleIcons[styleOf(monitor)]}
            aria-label={text('set-up', { name: nameOf(monitor) })}
            onClick={() => setUpMonitor(monitor.id)}
          >
            <span class="clipped">{nameOf(monitor)}</span>
          </Button>
        ))}
      </div>
    </section>
  );
}
