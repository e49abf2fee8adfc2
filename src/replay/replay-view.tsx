import { MousePointer2, Pause, Play, RotateCcw, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { render } from '../messages/index.ts';
import { FRAMES_A_SECOND, STAGE_HEIGHT, STAGE_WIDTH } from '../runtime/index.ts';
import { IconButton } from '../ui/index.ts';
import { text } from './messages.ts';
import type { Showing } from './showing.ts';
import './replay.css';

const KEY_FACES: Readonly<Record<string, string>> = {
  'left arrow': '←',
  'right arrow': '→',
  'up arrow': '↑',
  'down arrow': '↓',
};

const BUTTONS = {
  playing: { icon: Pause, label: 'pause' },
  paused: { icon: Play, label: 'play' },
  ended: { icon: RotateCcw, label: 'play-again' },
} as const;

/** The grader's hands over the stage, and beside it what the grader says and the controls. */
export function ReplayView({ showing, onClose }: { showing: Showing; onClose: () => void }): VNode {
  const { frame, note, keys, pointer } = showing.scene.value;
  const { icon, label } = BUTTONS[showing.state.value];
  const isMoment = frame === showing.evidence.frame;
  const time = text('seconds', { seconds: frame / FRAMES_A_SECOND });
  return (
    <>
      <div class="replay-frame" data-moment={isMoment} aria-hidden>
        {isMoment && <span class="replay-look">{text('look')}</span>}
        {pointer && (
          <span
            class="replay-pointer"
            data-down={pointer.isDown}
            style={{
              left: `${50 + (100 * pointer.x) / STAGE_WIDTH}%`,
              top: `${50 - (100 * pointer.y) / STAGE_HEIGHT}%`,
            }}
          >
            <MousePointer2 size={24} />
          </span>
        )}
      </div>
      <section
        class="replay-card"
        aria-label={text('replay')}
        data-state={showing.state.value}
        onKeyDown={({ key }) => key === 'Escape' && onClose()}
      >
        <header>
          <h2>{text('replay')}</h2>
          <IconButton icon={X} label={text('close-replay')} onClick={onClose} />
        </header>
        <p class="replay-caption" aria-live="polite">
          {note ? render(note) : text('watching')}
        </p>
        <footer>
          <input
            type="range"
            aria-label={text('time')}
            aria-valuetext={time}
            max={showing.lastFrame}
            value={frame}
            onInput={({ currentTarget }) => void showing.scrub(currentTarget.valueAsNumber)}
          />
          <IconButton icon={icon} label={text(label)} onClick={() => showing.toggle()} />
          <div class="replay-keys" aria-hidden>
            {keys.map((key) => (
              <kbd key={key}>{KEY_FACES[key] ?? key}</kbd>
            ))}
          </div>
          <span class="replay-time">{time}</span>
        </footer>
      </section>
    </>
  );
}
