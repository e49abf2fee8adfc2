import { effect } from '@preact/signals';
import { openSaved, openServed } from './files/open.tsx';
import { receiveAssignment } from './home/own-assignments.ts';
import { text } from './messages.ts';
import { runtime } from './state/live.ts';
import { page } from './state/page.ts';
import { identity, saveNow } from './storage/autosave.ts';

const PROJECT = '#project';
/** `blockstage open FILE` serves the file under open/, and gives an address that names it. */
const SERVED = '#open';
/** The teacher's page lends a student's file by its name and a blob's address. */
const LENT = '#lent';
/** A teacher's link holds a whole assignment. */
const ASSIGNMENT = '#assignment';

/** Whether the page was opened on a student's file by the teacher's page. */
export const isLent = location.hash.startsWith(`${LENT}/`);

export async function goHome(): Promise<void> {
  await saveNow();
  runtime.peek()?.stopAll();
  page.value = 'home';
}

function followAddress(): Promise<void> {
  const [where, id, blob] = location.hash.split('/');
  const open = identity.peek();
  if (where === SERVED && id) return openServed(id);
  if (where === LENT && id && blob?.startsWith('blob%3A')) return openServed(id, decodeURIComponent(blob));
  if (where === ASSIGNMENT && id) return goHome().then(() => receiveAssignment(id));
  if (where !== PROJECT) return goHome();
  if (id && id !== open?.id) return openSaved(id);
  if (open) page.value = 'editor';
  return Promise.resolve();
}

/** Keeps the address in step with the page, so that Back and Reload do what they should. */
export async function startAddress(): Promise<void> {
  if (location.hash.startsWith(`${PROJECT}/`)) page.value = 'starting';
  await followAddress();
  if (page.peek() === 'starting') page.value = 'home';
  window.addEventListener('popstate', () => void followAddress());
  effect(() => {
    const open = page.value === 'editor' ? identity.value : undefined;
    const hash = open ? [PROJECT, ...(open.revision > 0 ? [open.id] : [])].join('/') : '';
    document.title = open ? text('page-title', { name: open.name }) : text('blockstage');
    if (hash === location.hash) return;
    const isAnotherPage = hash.startsWith(PROJECT) !== location.hash.startsWith(PROJECT);
    history[isAnotherPage ? 'pushState' : 'replaceState'](null, '', `${location.pathname}${hash}`);
  });
}
