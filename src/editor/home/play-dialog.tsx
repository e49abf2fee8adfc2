import { Hammer } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Assignment } from '../../assignments/index.ts';
import type { Project } from '../../project/index.ts';
import type { StageView } from '../../stage/index.ts';
import { Button, Dialog, Loading, useLoaded } from '../../ui/index.ts';
import { RunButtons } from '../stage/run-buttons.tsx';
import { ScreenKeys, ScreenKeysButton } from '../stage/screen-keys.tsx';
import { StageBox } from '../stage/stage-box.tsx';
import { loadToPlay } from '../state/live.ts';
import { text } from './messages.ts';

/** Plays an assignment's finished game without showing its blocks. It closes with true to start on the assignment. */
export function PlayDialog({ assignment, close }: { assignment: Assignment; close: (start?: true) => void }): VNode {
  return (
    <GameDialog title={assignment.title} read={() => assignment.project('solution')} onClose={close}>
      <Button tone="primary" icon={Hammer} onClick={() => close(true)}>
        {text('start-own')}
      </Button>
    </GameDialog>
  );
}

interface GameDialogProps {
  title: string;
  read: () => Promise<Project>;
  onClose: () => void;
  /** More buttons. */
  children?: ComponentChildren;
}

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
      <div class="dialog-body play-dialog">
        {error === undefined ? (
          <StageBox onView={setView}>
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
