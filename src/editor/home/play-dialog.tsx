import { Hammer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Assignment } from '../../assignments/index.ts';
import type { StageView } from '../../stage/index.ts';
import { Button, Dialog, Loading, useLoaded } from '../../ui/index.ts';
import { RunButtons } from '../stage/run-buttons.tsx';
import { ScreenKeys, ScreenKeysButton } from '../stage/screen-keys.tsx';
import { StageBox } from '../stage/stage-box.tsx';
import { loadToPlay } from '../state/live.ts';
import { text } from './messages.ts';

/** Plays an assignment's finished game without showing its blocks. It closes with true to start on the assignment. */
export function PlayDialog({ assignment, close }: { assignment: Assignment; close: (start?: true) => void }): VNode {
  const { value: game, error } = useLoaded(async () => loadToPlay(await assignment.project('solution'), 'fast'), []);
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
    <Dialog title={assignment.title} size="medium" onClose={close}>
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
          <Button tone="primary" icon={Hammer} onClick={() => close(true)}>
            {text('start-own')}
          </Button>
        </footer>
      </div>
    </Dialog>
  );
}
