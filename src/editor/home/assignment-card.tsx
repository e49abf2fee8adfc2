import { Blocks, ChevronDown, Gamepad2, Hammer, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Assignment, Version } from '../../assignments/index.ts';
import { Button, Menu, showDialog } from '../../ui/index.ts';
import { withCommentsTranslated } from '../assignment/greeting.ts';
import { open } from '../files/open.tsx';
import { GameDialog } from './game-dialog.tsx';
import { text } from './messages.ts';

/** Plays an assignment's finished game. It closes with true to start on the assignment. */
function PlayDialog({ assignment, close }: { assignment: Assignment; close: (start?: true) => void }): VNode {
  return (
    <GameDialog title={assignment.title} read={() => assignment.project('solution')} onClose={close}>
      <Button tone="primary" icon={Hammer} onClick={() => close(true)}>
        {text('start-own')}
      </Button>
    </GameDialog>
  );
}

export function AssignmentCard({ assignment }: { assignment: Assignment }): VNode {
  const { title, pictureUrl, hasPlain, hasSolution, own } = assignment;
  const openVersion = (version: Version): Promise<void> =>
    open(async () => ({
      project: withCommentsTranslated(await assignment.project(version)),
      identity: version === 'starter' ? title : text('solution-name', { title }),
    }));
  const play = async (): Promise<void> => {
    const wantsToStart = await showDialog<true>((close) => <PlayDialog assignment={assignment} close={close} />);
    if (wantsToStart) await openVersion('starter');
  };
  const solutions = [
    { label: text('solution'), icon: Blocks, run: () => openVersion('solution') },
    ...(hasPlain ? [{ label: text('plain'), icon: Blocks, run: () => openVersion('plain') }] : []),
  ];
  return (
    <li class="assignment-card card">
      <div class="home-picture" onClick={hasSolution ? play : () => openVersion('starter')}>
        {pictureUrl ? <img src={pictureUrl} alt="" /> : <Gamepad2 size={56} aria-hidden />}
      </div>
      <h3>{title}</h3>
      <div class="assignment-buttons">
        {hasSolution && (
          <Button icon={Play} aria-label={text('play-named', { title })} onClick={play}>
            {text('play')}
          </Button>
        )}
        <Button
          tone="primary"
          icon={Hammer}
          aria-label={text('start-named', { title })}
          onClick={() => openVersion('starter')}
        >
          {text('start')}
        </Button>
      </div>
      {hasSolution && !own && (
        <Menu class="button quiet soft" label={text('teachers-named', { title })} items={solutions}>
          {text('teachers')}
          <ChevronDown size={14} aria-hidden />
        </Menu>
      )}
    </li>
  );
}
