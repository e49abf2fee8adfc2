import { computed, effect, signal } from '@preact/signals';
import type { Assignment } from '../../assignments/index.ts';
import { MEGABYTE, readProject, type Project } from '../../project/index.ts';
import { checkFileSize, Refusal } from '../../studio-protocol/index.ts';
import { withCommentsTranslated } from '../assignment/greeting.ts';
import { newId } from '../edits/ids.ts';
import { open } from '../files/open.tsx';
import { saveFile } from '../files/save.ts';
import { captured, runtime } from '../state/live.ts';
import { amend, project, settle } from '../state/store.ts';
import { identity, saveNow, type Identity } from '../storage/autosave.ts';
import { pack } from '../storage/pack.ts';
import { readSaved } from '../storage/projects.ts';
import { choose } from './choose.tsx';
import { text } from './messages.ts';
import { changeSession, client, refresh, session, standing } from './session.ts';

const DELAY_MS = 2000;
/** A class shares one Wi-Fi, so a large project is sent less often. */
const DELAY_MS_A_MEGABYTE = 2000;
const RETRY_MS = 5000;
/** Less than a hand-in has, so that a student soon learns that the teacher's laptop is closed. */
const PATIENCE = { seconds: 15, secondsAMegabyte: 10 };

/** Tells this page's saves from another's. */
const writer = newId();

/** The open project, while it is the draft, and what the studio has of it. */
const draft = signal<{ project: Project; identity: Identity } | undefined>(undefined);
const sent = signal<Project | undefined>(undefined);
export const draftProblem = signal<unknown>(undefined);

export const draftState = computed((): 'saved' | 'saving' | 'unsent' => {
  if (!draft.value || draft.value.project === sent.value) return 'saved';
  return draftProblem.value === undefined ? 'saving' : 'unsent';
});

let assignment: Assignment;
/** What runs the draft. Opening any project makes a new one. */
let draftRuntime: unknown;
let isOpeningDraft = false;
let revision = 0;
let lastSize = 0;
let queue = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

function signed(given: Project): Project {
  return { ...given, assignment: assignment.id, student: standing.peek()?.name };
}

/** Makes the open project the draft. */
function adopt(): void {
  draftRuntime = runtime.peek();
  draft.value = { project: project.peek(), identity: identity.peek()! };
}

/** Gives whether it opened. */
async function openAsDraft(read: Parameters<typeof open>[0]): Promise<boolean> {
  const before = runtime.peek();
  isOpeningDraft = true;
  await open(read, text('not-done'));
  isOpeningDraft = false;
  if (runtime.peek() !== before) adopt();
  return runtime.peek() !== before;
}

/** Opens the studio's draft or else the starter, unless this browser has work that never got there. */
export async function openDraft(): Promise<void> {
  const { projectId, revision: builtOn = 0, unsentAfter = Infinity } = session.peek() ?? {};
  const local = projectId === undefined ? undefined : await readSaved(projectId).catch(() => undefined);
  const isAhead = local !== undefined && local.card.revision > unsentAfter;
  const theirs = standing.peek()?.draft;
  const isOpen = await openAsDraft(async () => {
    const file = isAhead ? local.file : theirs && (await client.peek().file('me/draft'));
    const game = file ? readProject(file).project : withCommentsTranslated(await assignment.project('starter'));
    // Under its old card, it keeps its earlier versions.
    return { project: signed(game), identity: local?.card ?? { id: newId(), name: assignment.title, revision: 0 } };
  });
  if (!isOpen) return;
  if (isAhead) revision = builtOn;
  else noteSent(project.peek(), theirs?.revision ?? 0, identity.peek()!);
}

/** `kept` is the last save in this browser that holds no more than `what`. */
function noteSent(what: Project, number: number, kept: Identity): void {
  revision = number;
  sent.value = what;
  draftProblem.value = undefined;
  const unsentAfter = kept.id === draft.peek()?.identity.id ? kept.revision : 0;
  changeSession({ revision, unsentAfter: draftState.peek() === 'saved' ? undefined : unsentAfter });
}

function noteUnsent({ id, revision: saves }: Identity): void {
  const { projectId, unsentAfter = saves } = session.peek() ?? {};
  changeSession({ projectId: id, unsentAfter: id === projectId ? unsentAfter : 0 });
}

async function send(): Promise<void> {
  settle();
  if (draftState.peek() === 'saved') return;
  // First, so that work which the studio does not get is safe by the time that the student is told.
  await saveNow();
  settle();
  if (runtime.peek() !== draftRuntime) return;
  const [sending, kept] = [project.peek(), identity.peek()!];
  const file = await pack(captured(), false);
  checkFileSize((lastSize = file.length));
  const seconds = PATIENCE.seconds + (lastSize / MEGABYTE) * PATIENCE.secondsAMegabyte;
  try {
    const answer = await client
      .peek()
      .ask<{ revision: number }>('PUT', `me/draft?after=${revision}&writer=${writer}`, file, seconds);
    noteSent(sending, answer.revision, kept);
  } catch (error) {
    if (!Refusal.is(error, 'changed-elsewhere')) throw error;
    await chooseBetweenDrafts();
  }
}

async function chooseBetweenDrafts(): Promise<void> {
  const keepsOwn = await choose({
    title: text('elsewhere-title'),
    content: <p>{text('elsewhere-why')}</p>,
    risky: text('keep-this'),
    safe: text('use-other'),
    saveFile,
  });
  const theirs = (await refresh()).draft;
  if (keepsOwn) {
    revision = theirs?.revision ?? 0;
    return send();
  }
  changeSession({ unsentAfter: undefined, projectId: undefined });
  return openDraft();
}

function sendSoon(): void {
  const delay = draftState.peek() === 'unsent' ? RETRY_MS : DELAY_MS;
  timer ??= setTimeout(sendDraft, delay + (lastSize / MEGABYTE) * DELAY_MS_A_MEGABYTE);
}

/** Sends any change now, after the one that is under way. A failure shows in `draftState`. */
export function sendDraft(): Promise<void> {
  queue = queue
    .then(send)
    .catch((error: unknown) => void (draftProblem.value = error))
    .then(() => {
      clearTimeout(timer);
      timer = undefined;
      if (draftState.peek() !== 'saved') sendSoon();
    });
  return queue;
}

/** The student has opened a file or a new project, which must not take the draft's place unasked. */
async function offerToReplace(before: NonNullable<typeof draft.value>): Promise<void> {
  const isUntouched = revision === 0 && draftState.peek() === 'saved';
  const question = { title: text('replace-title'), content: <p>{text('replace-why')}</p> };
  if (isUntouched || (await choose({ ...question, risky: text('replace'), safe: text('go-back') }))) {
    amend(signed);
    adopt();
  } else {
    await openAsDraft(() => before);
  }
}

export function startDrafts(given: Assignment): void {
  assignment = given;
  effect(() => {
    const [now, card] = [project.value, identity.value];
    if (runtime.value === draftRuntime && card) draft.value = { project: now, identity: card };
  });
  runtime.subscribe(() => {
    const before = draft.peek();
    if (before && !isOpeningDraft) queueMicrotask(() => void offerToReplace(before));
  });
  effect(() => {
    if (!draft.value || draftState.value === 'saved') return;
    noteUnsent(draft.value.identity);
    sendSoon();
  });
  document.addEventListener('visibilitychange', () => document.hidden && void sendDraft());
  window.addEventListener('beforeunload', (event) => {
    settle();
    if (!session.peek() || draftState.peek() === 'saved') return;
    void sendDraft();
    event.preventDefault();
  });
}
