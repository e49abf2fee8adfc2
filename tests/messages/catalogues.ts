import { existsSync, readFileSync } from 'node:fs';
import { languages, type Catalogue } from '../../src/messages/index.ts';

export const otherLanguages = languages.filter((language) => language !== 'en');

/** A catalogue that nobody has begun is an empty one. */
export function readCatalogue(file: string): Catalogue {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}
