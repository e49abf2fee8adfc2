import { render, type Message, type MessageParams } from '../messages/index.ts';

/** Gives an area's messages as the text to put on the page. */
export function wording<Key extends string>(
  message: (key: Key, params?: MessageParams) => Message,
): (key: Key, params?: MessageParams) => string {
  return (key, params) => render(message(key, params));
}
