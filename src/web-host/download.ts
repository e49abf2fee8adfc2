import { defineMessages, InputError } from '../messages/index.ts';

const message = defineMessages('web-host', {
  'not-loaded': 'A part of Blockstage could not be loaded. Check the connection and load the page again.',
});

/** One of the app's own files. */
export async function download(url: string): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new InputError(message('not-loaded'));
  return new Uint8Array(await response.arrayBuffer());
}
