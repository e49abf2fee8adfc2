import { signal } from '@preact/signals';
import { languages, setTranslations, type Language } from '../../messages/index.ts';
import { recall, remember } from '../preferences.ts';
import { loadTranslations } from './load.ts';

/** The language that the page is in. Use it as the `key` of whatever keeps words outside Preact. */
export const language = signal<Language>('en');

let wanted: Language = 'en';

async function switchTo(next: Language): Promise<void> {
  wanted = next;
  const translations = await loadTranslations(next);
  if (wanted !== next) return;
  setTranslations(translations);
  document.documentElement.lang = next;
  language.value = next;
}

/** The first that we have of these, which are tags such as `de-AT`. */
function firstKnown(tags: readonly string[]): Language {
  const known = tags.flatMap((tag) => languages.filter((each) => each === tag.toLowerCase().split('-')[0]));
  return known[0] ?? 'en';
}

/** Takes up the language last chosen, or else the browser's. If it cannot be loaded, the page is in English. */
export async function startLanguage(): Promise<void> {
  await switchTo(firstKnown([recall('language') ?? '', ...navigator.languages])).catch(() => {});
}

export async function chooseLanguage(choice: Language): Promise<void> {
  await switchTo(choice);
  remember('language', wanted);
}
