import { InvalidArgumentError } from 'commander';
import { wording } from './messages.ts';

/** Reads an argument as the address of a folder on the web, without the page and what follows it. */
export function link(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new InvalidArgumentError(wording('bad-url'));
  return url.origin + url.pathname.replace(/(\/index\.html|\/)?$/, '/');
}
