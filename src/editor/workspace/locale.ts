import * as Blockly from 'blockly/core';
import * as english from 'blockly/msg/en';
import { currentTranslations, translate } from '../../messages/index.ts';

const LOCALES = { en: async () => english, es: () => import('blockly/msg/es'), de: () => import('blockly/msg/de') };

/** Gives Blockly its own words, such as those for screen readers. Our catalogue has those that its files leave in English. */
export async function loadLocale(): Promise<void> {
  const { language } = currentTranslations();
  const locale = await LOCALES[language]().catch(() => english);
  if (language !== currentTranslations().language) return;
  const words = Object.entries(locale).flatMap(([key, value]) =>
    typeof value === 'string' ? [[key, translate('blockly', value)] as const] : [],
  );
  Blockly.setLocale(Object.fromEntries(words));
}
