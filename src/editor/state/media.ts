import { createMedia, type Media } from '../../media/index.ts';
import { webHost } from '../../web-host/index.ts';

let loading: Promise<Media> | undefined;

/** The page's one `Media`, loaded on first use, and again if that failed. */
export function mediaReady(): Promise<Media> {
  loading ??= createMedia(webHost).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
