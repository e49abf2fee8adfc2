import type { VNode } from 'preact';
import { Refusal, type Pass } from '../../studio-protocol/index.ts';
import { download, explain, FormDialog, showDialog } from '../../ui/index.ts';
import { saveFile } from '../files/save.ts';
import { settle } from '../state/store.ts';
import { identity, saveNow } from '../storage/autosave.ts';
import { deleteDatabase, switchDatabase } from '../storage/database.ts';
import { readSaved } from '../storage/projects.ts';
import { choose } from './choose.tsx';
import { draftProblem, draftState, sendDraft } from './drafts.tsx';
import { text } from './messages.ts';
import { keepSession, refresh, session, SESSION_KEY, standing, storedSession, type Session } from './session.ts';

/** How soon a student learns of a new deadline, or of marks. */
const ASK_MS = 5000;

export function Code(): VNode {
  return (
    <p class="studio-code" translate={false}>
      {standing.value?.code}
    </p>
  );
}

/** From here on, what this browser stores is this student's. */
export async function enter(pass: Pass | Session): Promise<void> {
  switchDatabase(`blockstage-studio-${pass.id}`);
  keepSession(pass);
  await refresh().catch((error: unknown) => (Refusal.is(error, 'signed-out') ? leaveUnasked() : Promise.reject(error)));
}

/** The page starts again, so that nothing is left in memory either. */
async function restart(): Promise<never> {
  await saveNow();
  identity.value = undefined;
  await deleteDatabase().catch(() => undefined);
  location.reload();
  return new Promise(() => {});
}

function leave(): Promise<never> {
  keepSession(undefined);
  return restart();
}

/** Gives the means to save the work that the studio has not, if there is any. It may be open, stored, or both. */
async function unsentWork(): Promise<(() => unknown) | undefined> {
  settle();
  if (draftState.peek() !== 'saved') return saveFile;
  const { projectId = '', unsentAfter } = session.peek() ?? {};
  const local = unsentAfter === undefined ? undefined : await readSaved(projectId).catch(() => undefined);
  return local && (() => download(local.file, local.card.name, 'sb3'));
}

async function leaveUnasked(): Promise<never> {
  const save = await unsentWork();
  const content = <p>{text('signed-out-why')}</p>;
  if (save) await choose({ title: text('signed-out'), content, safe: text('sign-out'), saveFile: save });
  return leave();
}

export async function signOut(): Promise<void> {
  await sendDraft();
  if (await (draftState.peek() === 'saved' ? confirmSigningOut() : warnOfUnsent(text('lose-changes')))) await leave();
}

function confirmSigningOut(): Promise<true | undefined> {
  return showDialog<true>((close) => (
    <FormDialog title={text('sign-out')} accept={text('sign-out')} onAccept={() => close(true)} onClose={close}>
      <p>{text('sign-out-why')}</p>
      <Code />
    </FormDialog>
  ));
}

export function warnOfUnsent(risky?: string): Promise<boolean> {
  const content = [explain(draftProblem.peek()), text('unsent-why')].map((line) => <p key={line}>{line}</p>);
  return choose({ title: text('unsent-title'), content, risky, safe: text('go-back'), saveFile });
}

/** Follows what the teacher changes, and who is signed in by this browser's other tabs. */
export function keepInTouch(): void {
  const ask = async (): Promise<void> => {
    if (standing.peek() && !document.hidden) {
      await refresh().catch((error: unknown) => Refusal.is(error, 'signed-out') && leaveUnasked());
    }
    setTimeout(ask, ASK_MS);
  };
  setTimeout(ask, ASK_MS);
  window.addEventListener('storage', ({ key }) => {
    if (key !== SESSION_KEY || storedSession()?.id === session.peek()?.id) return;
    const wasSignedIn = session.peek() !== undefined;
    session.value = undefined;
    if (wasSignedIn) void restart();
    else location.reload();
  });
}
