import { render, type Message, type MessageParams } from '../messages/index.ts';
import { language } from './languages/language.ts';

/** Gives an area's messages as the text to put on the page. Whatever shows one is drawn again in a new language. */
export function wording<Key extends string>(
  message: (key: Key, params?: MessageParams) => Message,
): (key: Key, params?: MessageParams) => string {
  return (key, params) => {
    // oxlint-disable-next-line no-unused-expressions -- Reading a signal is what subscribes to it.
    language.value;
    return render(message(key, params));
  };
}
