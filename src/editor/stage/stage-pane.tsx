import { effect, useComputed, useSignal, useSignalEffect } from '@preact/signals';
import { Maximize, Minimize, PanelRightClose, SlidersHorizontal, Zap } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { createStage, type StageEditing } from '../../stage/index.ts';
import { Button, IconButton } from '../../ui/index.ts';
import { moveMonitor, setUpMonitor } from '../controls/actions.tsx';
import { isPaused, outlines, startDebugging } from '../debugger/debugging.ts';
import { Outlines } from '../debugger/outlines.tsx';
import { dropSprite } from '../sprites/actions.ts';
import { countFrame, live, runtime } from '../state/live.ts';
import { panel, togglePanel } from '../state/panel.ts';
import { goTo, project } from '../state/store.ts';
import { text } from './messages.ts';
import { RunButtons } from './run-buttons.tsx';
import { go, stop } from './running.ts';
import { ScreenKeys, ScreenKeysButton } from './screen-keys.tsx';
import { StageBox } from './stage-box.tsx';
import { fullScreen, overStage, smallStage, stageView } from './view.ts';

const editing: StageEditing = {
  pickSprite: (targetId) => goTo({ targetId }),
  moveSprite: dropSprite,
  changeMonitor: moveMonitor,
  setUpMonitor: (id) => void setUpMonitor(id),
};

/** The stage fills the window, and the window fills the screen where the browser lets it. */
function setFullScreen(wanted: boolean): void {
  fullScreen.value = wanted;
  stageView.peek()?.focus();
  if (wanted && document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
  else if (document.fullscreenElement) void document.exitFullscreen();
}

function leavingFullScreen(): () => void {
  const listening = new AbortController();
  const leave = (): void => {
    if (fullScreen.peek()) setFullScreen(false);
  };
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || leave(), listening);
  document.addEventListener('keydown', (event) => event.key === 'Escape' && leave(), listening);
  return () => {
    listening.abort();
    leave();
  };
}

/** At once, and not a frame later, so that its costumes are on their way before Blockly starts. */
function showRuntime(): () => void {
  return effect(() => {
    if (runtime.value) stageView.value?.show(runtime.value);
  });
}

function GameKeys(): VNode {
  return <ScreenKeys project={project.value} />;
}

export function StagePane(): VNode {
  const turbo = useSignal(false);
  const running = useComputed(() => (live()?.scheduler.threads.length ?? 0) > 0);
  useEffect(leavingFullScreen, []);
  useEffect(startDebugging, []);
  useEffect(showRuntime, []);
  useSignalEffect(() => {
    const view = stageView.value;
    if (!view) return;
    view.turbo = turbo.value;
    view.editing = fullScreen.value ? undefined : editing;
  });

  const isFull = fullScreen.value;
  return (
    <section class="stage-pane" data-full={isFull} aria-label={text('stage')}>
      <header class="card">
        <RunButtons running={running.value} onGo={go} onStop={stop} />
        {turbo.value && <span class="turbo-mark">{text('turbo-on')}</span>}
        <span class="spacer" />
        {!isFull && (
          <Button
            tone="quiet"
            class="controls-button"
            icon={SlidersHorizontal}
            aria-pressed={panel.value === 'controls'}
            onClick={() => togglePanel('controls')}
          >
            <span>{text('controls')}</span>
          </Button>
        )}
        <ScreenKeysButton />
        <IconButton
          icon={Zap}
          label={text('turbo')}
          aria-pressed={turbo.value}
          onClick={() => (turbo.value = !turbo.value)}
        />
        {!isFull && (
          <IconButton
            icon={PanelRightClose}
            label={text('small')}
            aria-pressed={smallStage.value}
            onClick={() => (smallStage.value = !smallStage.value)}
          />
        )}
        <IconButton
          icon={isFull ? Minimize : Maximize}
          label={text(isFull ? 'leave-full-screen' : 'full-screen')}
          onClick={() => setFullScreen(!isFull)}
        />
      </header>
      <StageBox create={createStage} onView={(view) => (stageView.value = view)} onFrame={countFrame}>
        {outlines.value && !isFull && <Outlines />}
        {isPaused.value && <span class="paused-mark">{text('paused')}</span>}
        <GameKeys />
      </StageBox>
      {overStage.value}
    </section>
  );
}
