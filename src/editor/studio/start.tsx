import { computed } from '@preact/signals';
import { listAssignments, setOnlyAssignment } from '../../assignments/index.ts';
import { assignmentIn, StudioClient, type Brief } from '../../studio-protocol/index.ts';
import { toast } from '../../ui/index.ts';
import { isLent, startAddress } from '../address.ts';
import { HomePage } from '../home/home-page.tsx';
import { studioParts } from '../state/studio.ts';
import { enter, keepInTouch, signOut } from './account.tsx';
import { StudioBar } from './bar.tsx';
import { openDraft, startDrafts } from './drafts.tsx';
import { StudioHome, Unreachable } from './home.tsx';
import { showMarks } from './marks.tsx';
import { text } from './messages.ts';
import { session, standing } from './session.ts';

async function start(): Promise<void> {
  const door = new StudioClient(location.href);
  const brief = await door.ask<Brief>('GET', 'brief');
  const pictureUrl = listAssignments().find(({ id }) => id === brief.id)?.pictureUrl;
  const assignment = assignmentIn(door, brief, { pictureUrl });
  setOnlyAssignment(assignment);
  // The teacher is looking at a student's blocks, which are nobody's draft.
  if (isLent) {
    studioParts.value = { Home: HomePage };
    return startAddress();
  }
  document.title = text('page-title', { title: assignment.title });
  startDrafts(assignment);
  keepInTouch();
  const kept = session.peek();
  if (kept) {
    await enter(kept);
    await openDraft();
    toast(text('welcome-back', { name: standing.peek()!.name }), { label: text('not-me'), run: () => void signOut() });
  }
  studioParts.value = { Home: StudioHome, Bar: StudioBar };
  computed(() => standing.value?.marks?.version !== undefined).subscribe((areHere) => {
    if (areHere) toast(text('marks-here'), { label: text('see-marks'), run: () => void showMarks() });
  });
}

/** Turns the editor into a studio's. */
export async function startStudio(): Promise<void> {
  try {
    await start();
  } catch (error) {
    studioParts.value = { Home: () => <Unreachable error={error} /> };
  }
}
