import { Flag } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Evidence } from '../grader/index.ts';
import type { Runtime } from '../runtime/index.ts';
import type { StageView } from '../stage/index.ts';
import { Button, Loading, useLoaded } from '../ui/index.ts';
import { text } from './messages.ts';
import { ReplayView } from './replay-view.tsx';
import { Showing } from './showing.ts';
import './game-view.css';

export interface GameViewProps {
  /** The game is loaded again when this changes. */
  file: string;
  load: () => Promise<Runtime>;
  /** The grader's replay, the game to play, or the game as it was saved. */
  show: Evidence | 'live' | undefined;
  onReplayClosed?: () => void;
}

/** A student's game on a stage of its own. */
export function GameView({ file, load, show, onReplayClosed }: GameViewProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [showing, setShowing] = useState<Showing>();
  const { value: view, error } = useStage();
  const game = useLoaded(async () => ({ file, runtime: await load() }), [file]);
  const runtime = game.value?.file === file ? game.value.runtime : undefined;
  const go = (): void => {
    runtime?.greenFlag();
    view?.focus();
  };

  useEffect(() => {
    if (!view || !runtime) return undefined;
    box.current?.append(view.element);
    const replay = typeof show === 'object' ? new Showing(view, runtime.project, runtime.media, show) : undefined;
    view.director = show === 'live' ? undefined : () => replay?.tick();
    view.element.inert = show !== 'live';
    view.paused = false;
    view.show(runtime);
    void replay?.playFromStart();
    if (show === 'live') go();
    setShowing(replay);
    return () => {
      replay?.close();
      runtime.stopAll();
      setShowing(undefined);
    };
  }, [view, runtime, show]);

  if ((error ?? game.error) !== undefined) return <Loading error={error ?? game.error} />;
  return (
    <div class="game-view">
      <div ref={box} class="game-stage" />
      {showing && <ReplayView showing={showing} onClose={() => onReplayClosed?.()} />}
      {show === 'live' && (
        <Button icon={Flag} onClick={go}>
          {text('restart')}
        </Button>
      )}
    </div>
  );
}

function useStage(): { value?: StageView; error?: unknown } {
  const [creating] = useState(async () => (await import('../stage/index.ts')).createStage());
  useEffect(() => () => void creating.then((view) => view.destroy()), []);
  return useLoaded(() => creating, []);
}
