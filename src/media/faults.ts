import { InputError, type Message } from '../messages/index.ts';
import { MEGABYTE, type Asset } from '../project/index.ts';
import { message } from './messages.ts';

const MAX_MEGABYTES = 50;

/** Throws unless the asset has bytes that are worth looking at. */
export function bytesOf({ bytes }: Pick<Asset, 'bytes'>): Uint8Array {
  if (!bytes) throw new InputError(message('missing'));
  if (bytes.length === 0) throw new InputError(message('empty'));
  if (bytes.length > MAX_MEGABYTES * MEGABYTE)
    throw new InputError(message('too-many-bytes', { limit: MAX_MEGABYTES }));
  return bytes;
}

/** Why a file could not be read. The decoders' own errors all mean that it is damaged. */
export function causeOf(error: unknown): Message {
  return error instanceof InputError ? error.reason : message('damaged');
}
