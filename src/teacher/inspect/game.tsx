import { Flag } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { load } from '../../engine/index.ts';
import type { Evidence } from '../../grader/index.ts';
import { createMedia, type Media } from '../../media/index.ts';
import { readProject } from '../../project/index.ts';
import { ReplayView, Showing } from '../../replay/index.ts';
import type { StageView } from '../../stage/index.ts';
import { Button, Dialog, Loading, showDialog, useLoaded } from '../../ui/index.ts';
import { webHost } from '../../web-host/index.ts';
import { text } from '../messages.ts';
import type { OpenClass } from '../state/open-class.ts';
import './inspect.css';

let media: Promise<Media> | undefined;

interface GameProps {
  open: OpenClass;
  file: string;
  /** The grader's replay, the game to play, or the game as it was saved. */
  show: Evidence | 'live' | undefined;
  onReplayClosed?: () => void;
}

/** A student's game on a stage of its own. */
export function Game({ open, file, show, onReplayClosed }: GameProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  const [showing, setShowing] = useState<Showing>();
  const { value: view, error } = useStage();
  const game = useLoaded(async () => {
    const { project } = readProject(open.bytesOf(file));
    return { file, runtime: await load(project, { media: await (media ??= createMedia(webHost)), seed: Date.now() }) };
  }, [file]);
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
  const [creating] = useState(async () => (await import('../../stage/index.ts')).createStage());
  useEffect(() => () => void creating.then((view) => view.destroy()), []);
  return useLoaded(() => creating, []);
}

export function playGame(open: OpenClass, student: string, file: string): Promise<void> {
  return showDialog((close) => (
    <Dialog title={student} size="medium" onClose={close}>
      <div class="dialog-body">
        <Game open={open} file={file} show="live" />
      </div>
    </Dialog>
  ));
}

/** The editor gets a copy, in a tab of its own, by an address that lasts as long as this page. */
export function openBlocks(open: OpenClass, student: string, file: string): void {
  const lent = URL.createObjectURL(new Blob([open.bytesOf(file) as BlobPart]));
  window.open(`./#lent/${encodeURIComponent(`${student}.sb3`)}/${encodeURIComponent(lent)}`);
}
