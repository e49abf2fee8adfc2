/** Each language, by its own name for itself. */
export const LANGUAGES = { en: 'English', es: 'Español', de: 'Deutsch' } as const;

export type Language = keyof typeof LANGUAGES;

export const languages = Object.keys(LANGUAGES) as readonly Language[];

/** The translations of one area, by their English. So none outlives the wording that it was made from. */
export type Catalogue = Readonly<Record<string, string>>;

export interface Translations {
  readonly language: Language;
  /** By area. */
  readonly catalogues: Readonly<Record<string, Catalogue>>;
}

export const ENGLISH: Translations = { language: 'en', catalogues: {} };

let current = ENGLISH;

/** Only pages call this. The command line and the workers stay in English. */
export function setTranslations(translations: Translations): void {
  current = translations;
}

export function currentTranslations(): Translations {
  return current;
}

/** The English itself, if the area has no translation of it. */
export function translate(area: string, english: string): string {
  const catalogue = current.catalogues[area];
  return catalogue && Object.hasOwn(catalogue, english) ? catalogue[english]! : english;
}

/** For files that other programs read. */
export function inEnglish<Result>(write: () => Result): Result {
  const before = current;
  current = ENGLISH;
  try {
    return write();
  } finally {
    current = before;
  }
}
