import type { Standing } from '../../studio-protocol/index.ts';
import { text } from './messages.ts';

const MINUTE_MS = 60_000;
const SOON_MINUTES = 60;

// Both times are the studio's, so a wrong clock on this computer changes nothing. They are shown in its time zone.

export function isClosed({ due, now }: Standing): boolean {
  return due !== undefined && now > due;
}

export function deadlineInFull(standing: Standing): string {
  const { due } = standing;
  return due === undefined ? text('no-due') : text(isClosed(standing) ? 'closed-long' : 'due-long', { due });
}

export function deadlineInBrief(standing: Standing): string {
  const { due, now } = standing;
  if (due === undefined) return '';
  if (isClosed(standing)) return text('closed');
  const minutes = Math.ceil((due - now) / MINUTE_MS);
  return minutes <= SOON_MINUTES ? text('minutes-left', { minutes }) : text('due-short', { due });
}
