import {
  Award,
  Check,
  ChevronDown,
  CircleCheckBig,
  House,
  LoaderCircle,
  LogOut,
  Send,
  TriangleAlert,
  UserRound,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, Menu } from '../../ui/index.ts';
import { goHome } from '../address.ts';
import { signOut, warnOfUnsent } from './account.tsx';
import { deadlineInBrief, deadlineInFull } from './deadline.ts';
import { draftState } from './drafts.tsx';
import { handIn } from './hand-in.tsx';
import { showMarks } from './marks.tsx';
import { text } from './messages.ts';
import { standing } from './session.ts';
import { StuckButton } from './stuck.tsx';

function DraftMark(): VNode {
  const state = draftState.value;
  if (state === 'unsent') {
    return (
      <span role="alert">
        <Button tone="danger" icon={TriangleAlert} onClick={() => warnOfUnsent()}>
          {text('unsent')}
        </Button>
      </span>
    );
  }
  return (
    <span class="save-mark" data-state={state} title={text(state)}>
      {state === 'saved' ? <Check size={16} aria-hidden /> : <LoaderCircle class="spinning" size={16} aria-hidden />}
      <span class="roomy">{text(state)}</span>
    </span>
  );
}

export function StudioBar(): VNode {
  const now = standing.value;
  // A file was dropped on the page before anyone signed in.
  if (!now)
    return (
      <div class="studio-bar">
        <Button tone="quiet" icon={UserRound} onClick={goHome}>
          {text('sign-in')}
        </Button>
      </div>
    );
  const items = [
    { label: text('my-page'), icon: House, run: goHome },
    { label: text('sign-out'), icon: LogOut, run: signOut },
  ];
  return (
    <div class="studio-bar">
      <Menu class="button quiet studio-who" items={items}>
        <UserRound size={18} aria-hidden />
        <span class="clipped">{now.name}</span>
        <ChevronDown size={16} aria-hidden />
      </Menu>
      <DraftMark />
      <span class="spacer" />
      {now.marks?.version ? (
        <Button tone="quiet" icon={Award} onClick={showMarks}>
          {text('marks')}
        </Button>
      ) : (
        <span class="studio-due clipped" title={deadlineInFull(now)}>
          {deadlineInBrief(now)}
        </span>
      )}
      <StuckButton />
      <Button tone="primary" icon={now.receipts.length > 0 ? CircleCheckBig : Send} onClick={handIn}>
        {text('hand-in')}
      </Button>
    </div>
  );
}
