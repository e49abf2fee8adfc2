import { startMedia, type Helper, type Media } from '../../media/index.ts';
import type { Costume } from '../../project/index.ts';
import { webHost } from '../../web-host/index.ts';
import { asideIn } from './aside.ts';

let loading: Promise<Media> | undefined;

const inWorker = asideIn<Helper>(
  () => new Worker(new URL('../../media/resvg-worker.ts', import.meta.url), { type: 'module' }),
);

const helper: Helper = {
  start: (wasm) => inWorker((worker) => worker.start(wasm)),
  draw: (sheet) => inWorker((worker) => worker.draw(sheet)),
};

/** The page's one `Media`, able to draw these costumes, or else any. It is loaded on first use, and again if that failed. */
export async function mediaReady(costumes?: readonly Costume[]): Promise<Media> {
  loading ??= startMedia({ ...webHost, helper }).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  const media = await loading;
  await media.loadFonts(costumes);
  return media;
}
