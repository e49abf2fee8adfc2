import { translate } from '../messages/index.ts';
import type { LibraryItem } from './item.ts';

/** In the user's language. It is also what the item is called once it is in a project. */
export function nameOf({ name }: LibraryItem): string {
  return translate('library.names', name);
}

/** In the user's language, where one tag may have become several words. */
export function tagsOf({ tags }: LibraryItem): string {
  return tags.map((tag) => translate('library.tags', tag)).join(' ');
}
