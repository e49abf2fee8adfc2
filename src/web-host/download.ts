import { InputError } from '../messages/index.ts';
import { say } from './messages.ts';

/** One of the app's own files. */
export async function download(url: string): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new InputError(say('not-loaded'));
  return new Uint8Array(await response.arrayBuffer());
}
