import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Project } from '../../project/index.ts';
import type { StageOptions, StageView } from '../../stage/index.ts';
import { Dialog, Loading, useLoaded } from '../../ui/index.ts';
import { RunButtons } from '../stage/run-buttons.tsx';
import { ScreenKeys, ScreenKeysButton } from '../stage/screen-keys.tsx';
import { StageBox } from '../stage/stage-box.tsx';
import { loadToPlay } from '../state/live.ts';

interface GameDialogProps {
  title: string;
  read: () => Promise<Project>;
  onClose: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

async function createStage(options: StageOptions): Promise<StageView> {
  return (await import('../../stage/index.ts')).createStage(options);
}

/** Plays a game without showing its blocks. */
export function GameDialog({ title, read, onClose, children }: GameDialogProps): VNode {
  const { value: game, error } = useLoaded(async () => loadToPlay(await read(), 'fast'), []);
  const [view, setView] = useState<StageView>();
  const go = (): void => {
    game?.greenFlag();
    view?.focus();
  };
  useEffect(() => {
    if (!game || !view) return;
    view.show(game);
    go();
  }, [game, view]);
  return (
    <Dialog title={title} size="medium" onClose={onClose}>
      <div class="dialog-body game-dialog">
        {error === undefined ? (
          <StageBox create={createStage} onView={setView}>
            <ScreenKeys project={game?.project} />
          </StageBox>
        ) : (
          <Loading error={error} />
        )}
        <footer>
          <RunButtons onGo={go} onStop={() => game?.stopAll()} />
          <ScreenKeysButton />
          <span class="spacer" />
          {children}
        </footer>
      </div>
    </Dialog>
  );
}
