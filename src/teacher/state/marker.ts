import type { Marker, Outcome } from '../../classroom/index.ts';
import { text } from '../messages.ts';

export function startMarker(): Marker {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return {
    grade: (job) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }: MessageEvent<Outcome | string>) =>
          typeof data === 'string' ? reject(new Error(data)) : resolve(data);
        worker.onerror = () => reject(new Error(text('worker-lost')));
        worker.postMessage(job);
      }),
    end: () => worker.terminate(),
  };
}
