import { IntlMessageFormat } from 'intl-messageformat';

export type MessageParams = Readonly<Record<string, string | number | Message>>;

/** A sentence for a user, as plain data, so that it can cross to a worker and be translated where it is shown. */
export interface Message {
  readonly key: string;
  /** The English wording in ICU syntax, which every translation falls back to. */
  readonly english: string;
  readonly params: MessageParams;
}

/** Declares the sentences of one area. The result makes a message from a key and its parameters. */
export function defineMessages<Key extends string>(
  area: string,
  english: Readonly<Record<Key, string>>,
): (key: Key, params?: MessageParams) => Message {
  return (key, params = {}) => ({ key: `${area}.${key}`, english: english[key], params });
}

const formats = new Map<string, IntlMessageFormat>();

/** The message as plain text. Parameters are never read as markup or as message syntax. */
export function render({ english, params }: Message): string {
  if (!english.includes('{')) return english;
  let format = formats.get(english);
  if (!format) {
    format = new IntlMessageFormat(english, 'en', undefined, { ignoreTag: true });
    formats.set(english, format);
  }
  const values = Object.entries(params).map(([name, value]): [string, string | number] => [
    name,
    typeof value === 'object' ? render(value) : value,
  ]);
  return String(format.format<string | number>(Object.fromEntries(values)));
}
