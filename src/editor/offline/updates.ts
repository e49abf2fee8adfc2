import { toast } from '../../ui/index.ts';
import { secureWork } from '../files/open.tsx';
import { isStudio } from '../state/studio.ts';
import { text } from './messages.ts';

/** Nothing restarts unless the user asks, and the work is safe. */
function offerRestart(words: string, waiting?: ServiceWorker): void {
  const restart = async (): Promise<void> => {
    if (!(await secureWork())) return;
    if (waiting?.state !== 'installed') return location.reload();
    waiting.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
    waiting.postMessage({ type: 'SKIP_WAITING' });
  };
  toast(words, { label: text('restart'), run: () => void restart() });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register('sw.js');
  const offerUpdate = (): void => {
    if (registration.waiting && registration.active) offerRestart(text('update'), registration.waiting);
  };
  const watch = (): void => registration.installing?.addEventListener('statechange', offerUpdate);
  registration.addEventListener('updatefound', watch);
  watch();
  offerUpdate();
}

/** Has the browser keep the whole app, once the page itself has loaded. A new release waits until this one is closed. */
export function startOffline(): void {
  window.addEventListener('vite:preloadError', () => offerRestart(text('part-missing')));
  // A studio withholds the samples, so the whole app cannot be kept.
  if (import.meta.env.MODE === 'development' || isStudio) return;
  // Without HTTPS, or where a school forbids it, the app works as any page does.
  window.addEventListener('load', () => void register().catch(() => {}));
}
