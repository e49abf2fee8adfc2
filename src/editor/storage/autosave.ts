import { batch, computed, effect, signal } from '@preact/signals';
import type { Project } from '../../project/index.ts';
import { bytesOf, tell } from '../../ui/index.ts';
import { newId } from '../edits/ids.ts';
import { stageView } from '../stage/view.ts';
import { captured } from '../state/live.ts';
import { project, settle } from '../state/store.ts';
import type { Card } from './database.ts';
import { text } from './messages.ts';
import { pack } from './pack.ts';
import { writeSaved } from './projects.ts';
import { keepPointIfDue } from './restore-points.ts';

/** Which saved project is open. Its revision is 0 until it is first saved. */
export type Identity = Pick<Card, 'id' | 'name' | 'revision' | 'thumbnail'>;

interface Snapshot {
  readonly project: Project;
  readonly name: string;
}

const DELAY_MS = 800;
const RETRY_MS = 5000;
const THUMBNAIL_WIDTH = 320;

export const identity = signal<Identity | undefined>(undefined);
/** What was last stored in the browser, or opened. */
const stored = signal<Snapshot | undefined>(undefined);
/** What was last saved as a file. */
const downloaded = signal<Snapshot | undefined>(undefined);
const hasFailed = signal(false);

function snapshot(): Snapshot {
  return { project: project.value, name: identity.value?.name ?? '' };
}

function isCurrent(kept: Snapshot | undefined): boolean {
  const now = snapshot();
  return kept?.project === now.project && kept.name === now.name;
}

export const saveState = computed((): 'untouched' | 'saved' | 'saving' | 'failed' => {
  if (!identity.value) return 'untouched';
  if (isCurrent(stored.value)) return identity.value.revision > 0 ? 'saved' : 'untouched';
  return hasFailed.value ? 'failed' : 'saving';
});

/** Whether closing the project now would lose something. */
export function isAtRisk(): boolean {
  settle();
  return identity.value !== undefined && !isCurrent(stored.value) && !isCurrent(downloaded.value);
}

/** Call when a project has just been opened. */
export function track(opened: Identity): void {
  batch(() => {
    identity.value = opened;
    stored.value = snapshot();
    downloaded.value = undefined;
    hasFailed.value = false;
  });
}

export function markDownloaded(): void {
  downloaded.value = snapshot();
}

export function renameProject(name: string): void {
  if (identity.value && name.trim()) identity.value = { ...identity.value, name: name.trim() };
}

/** A picture is not worth losing a save for. */
function takeThumbnail(): Promise<Uint8Array | undefined> | undefined {
  return stageView
    .peek()
    ?.thumbnail(THUMBNAIL_WIDTH)
    .then(bytesOf)
    .catch(() => undefined);
}

async function store(inHaste: boolean): Promise<void> {
  settle();
  const before = identity.peek();
  if (!before || isCurrent(stored.peek())) return;
  const saving = snapshot();
  const [file, picture] = await Promise.all([pack(captured(), inHaste), inHaste ? undefined : takeThumbnail()]);
  const thumbnail = picture ?? before.thumbnail;
  let card = { ...before, revision: before.revision + 1, thumbnail, savedAt: Date.now() };
  const isStale = !(await writeSaved(card, file));
  if (isStale) {
    card = { ...card, id: newId(), revision: 1, name: text('copy', { name: before.name }) };
    await writeSaved(card, file);
    void tell(text('two-tabs'), [text('saved-as-copy', { name: card.name })]);
  }
  void keepPointIfDue(card, file);
  // Asks the browser not to clear the work away when the disk runs low.
  if (card.revision === 1) void navigator.storage?.persist();

  const now = identity.peek();
  if (now?.id !== before.id) return;
  batch(() => {
    identity.value = { id: card.id, revision: card.revision, thumbnail, name: isStale ? card.name : now.name };
    stored.value = { project: saving.project, name: card.name };
    hasFailed.value = false;
  });
}

let queue = Promise.resolve();

let retry: ReturnType<typeof setTimeout> | undefined;

function fail(): void {
  hasFailed.value = true;
  clearTimeout(retry);
  retry = setTimeout(saveNow, RETRY_MS);
}

/** Saves in the browser now, after any save that is under way. A failure shows in `saveState`. */
export function saveNow({ inHaste = false } = {}): Promise<void> {
  queue = queue.then(() => store(inHaste)).catch(fail);
  return queue;
}

/** Saves soon after each change, and warns before the page is closed with work that is not safe. */
export function startAutosave(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  effect(() => {
    // A run of changes does not put the save off.
    if (isCurrent(stored.value) || timer !== undefined) return;
    timer = setTimeout(() => {
      timer = undefined;
      void saveNow();
    }, DELAY_MS);
  });
  document.addEventListener('visibilitychange', () => document.hidden && void saveNow({ inHaste: true }));
  window.addEventListener('beforeunload', (event) => {
    if (!isAtRisk()) return;
    void saveNow({ inHaste: true });
    event.preventDefault();
  });
}
