import { IntlMessageFormat } from 'intl-messageformat';
import { currentTranslations, translate } from './language.ts';

export type MessageParams = Readonly<Record<string, string | number | Message>>;

/** A sentence for a user, as plain data, so that it can cross to a worker and be translated where it is shown. */
export interface Message {
  /** The area, a dot, and a name within the area. */
  readonly key: string;
  /** The English wording in ICU syntax, which every translation falls back to. */
  readonly english: string;
  readonly params: MessageParams;
  /** The wording is not in ICU syntax. */
  readonly isPlain?: true;
}

const declared: Message[] = [];

/** Declares the sentences of one area. The result makes a message from a key and its parameters. */
export function defineMessages<Key extends string>(
  area: string,
  english: Readonly<Record<Key, string>>,
): (key: Key, params?: MessageParams) => Message {
  const say = (key: Key, params: MessageParams = {}): Message => ({
    key: `${area}.${key}`,
    english: english[key],
    params,
  });
  declared.push(...(Object.keys(english) as Key[]).map((key) => say(key)));
  return say;
}

/** Those of the modules that have been loaded, to hold the catalogues against. */
export function declaredMessages(): readonly Message[] {
  return declared;
}

/** Words that come from data, such as a rubric's. They are translated if the area knows them, and else stay as they are. */
export function phrase(area: string, english: string): Message {
  return { key: `${area}.phrase`, english, params: {}, isPlain: true };
}

export function areaOf({ key }: Message): string {
  return key.slice(0, key.lastIndexOf('.'));
}

const formats = new Map<string, IntlMessageFormat>();

function formatOf(wording: string): IntlMessageFormat {
  const { language } = currentTranslations();
  const format = formats.get(language + wording) ?? new IntlMessageFormat(wording, language, {}, { ignoreTag: true });
  formats.set(language + wording, format);
  return format;
}

/** The message as plain text, in the user's language. Parameters are never read as markup or as message syntax. */
export function render(message: Message): string {
  const wording = translate(areaOf(message), message.english);
  if (message.isPlain || !wording.includes('{')) return wording;
  const values = Object.entries(message.params).map(([name, value]): [string, string | number] => [
    name,
    typeof value === 'object' ? render(value) : value,
  ]);
  return String(formatOf(wording).format<string | number>(Object.fromEntries(values)));
}

/** Gives an area's messages as text. */
export function wordingOf<Key extends string>(
  say: (key: Key, params?: MessageParams) => Message,
): (key: Key, params?: MessageParams) => string {
  return (key, params) => render(say(key, params));
}
