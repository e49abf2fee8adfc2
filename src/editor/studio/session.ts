import { computed, signal } from '@preact/signals';
import { StudioClient, type Pass, type Standing } from '../../studio-protocol/index.ts';

/** Who is signed in on this browser, and how far their work here is ahead of the studio's. */
export interface Session extends Pass {
  /** The project in this browser's storage that is the draft. */
  readonly projectId?: string;
  /** The studio's draft that it is built on. */
  readonly revision?: number;
  /** Its saves after this one have changes that the studio has not. They are counted, since a clock may be put back. */
  readonly unsentAfter?: number;
}

/** The 1 is the version of what it holds. One site may show several studios. */
export const SESSION_KEY = `blockstage.1.studio:${new URL('.', location.href).pathname}`;

export const session = signal(storedSession());
export const standing = signal<Standing | undefined>(undefined);
export const client = computed(() => new StudioClient(location.href, session.value?.token));

export function storedSession(): Session | undefined {
  try {
    return (JSON.parse(localStorage.getItem(SESSION_KEY) ?? 'null') as Session | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function keepSession(next: Session | undefined): void {
  session.value = next;
  try {
    if (next) localStorage.setItem(SESSION_KEY, JSON.stringify(next));
    else localStorage.removeItem(SESSION_KEY);
  } catch {
    // It still holds until the page is closed.
  }
}

export function changeSession(change: Partial<Session>): void {
  const now = session.peek();
  if (now) keepSession({ ...now, ...change });
}

let asked = 0;

export async function refresh(): Promise<Standing> {
  const turn = ++asked;
  const answer = await client.peek().ask<Standing>('GET', 'me');
  // An older answer may arrive after a newer one.
  if (turn === asked || !standing.peek()) standing.value = answer;
  return answer;
}
