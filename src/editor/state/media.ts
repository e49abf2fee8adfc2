import { startMedia, type Media } from '../../media/index.ts';
import type { Costume } from '../../project/index.ts';
import { webHost } from '../../web-host/index.ts';

let loading: Promise<Media> | undefined;

/** The page's one `Media`, able to draw these costumes, or else any. It is loaded on first use, and again if that failed. */
export async function mediaReady(costumes?: readonly Costume[]): Promise<Media> {
  loading ??= startMedia(webHost).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  const media = await loading;
  await media.loadFonts(costumes);
  return media;
}
