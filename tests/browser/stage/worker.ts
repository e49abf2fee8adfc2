import { createMedia, toBase64 } from '../../../src/media/index.ts';
import { webHost } from '../../../src/web-host/index.ts';

addEventListener('message', async ({ data: bytes }) => {
  const media = await createMedia(webHost);
  postMessage(toBase64(media.picture(media.costumeFromFile('sent', bytes)).pixels(2).data));
});
