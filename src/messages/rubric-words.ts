import { translate } from './language.ts';
import { phrase, type Message } from './message.ts';

/** The area that the catalogues beside the built-in rubrics make up together. */
export const RUBRICS = 'rubrics';

/** A title, hint or role of a rubric. What a teacher has written is in no catalogue, and stays as it was typed. */
export function rubricWords(english: string): string {
  return translate(RUBRICS, english);
}

/** The same, as a parameter of a message. */
export function rubricPhrase(english: string): Message {
  return phrase(RUBRICS, english);
}
