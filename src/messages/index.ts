export {
  currentTranslations,
  ENGLISH,
  inEnglish,
  LANGUAGES,
  languages,
  setTranslations,
  translate,
  type Catalogue,
  type Language,
  type Translations,
} from './language.ts';
export { defineMessages, phrase, render, wordingOf, type Message, type MessageParams } from './message.ts';
export { InputError } from './input-error.ts';
export { rubricPhrase, RUBRICS, rubricWords } from './rubric-words.ts';
