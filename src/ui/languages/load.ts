import { ENGLISH, RUBRICS, type Catalogue, type Language, type Translations } from '../../messages/index.ts';

const FILES = { es: () => import('./es.ts'), de: () => import('./de.ts') };

export async function loadTranslations(language: Language): Promise<Translations> {
  if (language === 'en') return ENGLISH;
  const { files } = await FILES[language]();
  const catalogues: Record<string, Catalogue> = {};
  for (const [path, catalogue] of Object.entries(files)) {
    const area = /\/translations\/\w+\/(.+)\.json$/.exec(path)?.[1] ?? RUBRICS;
    catalogues[area] = { ...catalogues[area], ...catalogue };
  }
  return { language, catalogues };
}
