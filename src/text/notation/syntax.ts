import type { Value } from '../../project/index.ts';

/** One line of a script is a tree of these parts. It says how the line is written, and nothing of what it means. */
export type Part = Word | Literal | Phrase;

export interface Word {
  readonly kind: 'word';
  readonly text: string;
  /** Written with a backslash, so it is never a keyword or a number. */
  readonly escaped: boolean;
}

/** `(10)`, `[some text]`, or a choice from a menu: `[score v]`, `(mouse-pointer v)`. */
export interface Literal {
  readonly kind: 'literal';
  readonly value: Value;
  readonly round: boolean;
  /** It ends in ` v`. */
  readonly menu: boolean;
  /** It holds `\&`, so it is the saved value itself even where a menu has the same label. */
  readonly exact: boolean;
}

/** A block: a whole line, `(a reporter)`, `<a condition>` or `{any block by its opcode}`. */
export interface Phrase {
  readonly kind: 'line' | 'round' | 'angle' | 'general';
  readonly parts: readonly Part[];
  /** What follows `::`, to choose between blocks that read alike. */
  readonly hint?: string;
}

export const BRACKETS = { line: ['', ''], round: ['(', ')'], angle: ['<', '>'], general: ['{', '}'] } as const;

/** `<>`: a slot with nothing in it. */
export const NOTHING: Phrase = { kind: 'angle', parts: [] };

export function isNothing(part: Part): boolean {
  return part.kind === 'angle' && part.parts.length === 0;
}

export function isWord(part: Part): part is Word {
  return part.kind === 'word';
}

function isPhrase(part: Part): part is Phrase {
  return part.kind !== 'word' && part.kind !== 'literal';
}

export function keyword(text: string): Word {
  return { kind: 'word', text, escaped: false };
}

export function isKeyword(part: Part | undefined, text: string): boolean {
  return part?.kind === 'word' && !part.escaped && part.text.toLowerCase() === text;
}

/** A word of the user's own, escaped if it could be taken for notation. */
export function wordOf(text: string): Word {
  return { kind: 'word', text, escaped: /^$|^(\/\/|::|@)|^=$|[\s\p{Cc}\p{Cs}()[\]<>{}\\]/u.test(text) };
}

/** A name as words, which `nameOf` joins back exactly. */
export function wordsOf(name: string): Word[] {
  return name.split(' ').map(wordOf);
}

/** The name that the parts spell, if they are all words. */
export function nameOf(parts: readonly Part[]): string | undefined {
  return parts.length > 0 && parts.every(isWord) ? parts.map(({ text }) => text).join(' ') : undefined;
}

/** The blocks of a line, in the order that their brackets open. */
export function phrasesIn(phrase: Phrase): Phrase[] {
  return [phrase, ...phrase.parts.filter(isPhrase).flatMap(phrasesIn)];
}

/** What may stand bare in round brackets: nothing, a number or a colour. */
export function isBare(text: string): boolean {
  return /^(|[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?|#[\da-f]{6})$/i.test(text);
}

/** Whether words in round brackets are a literal, not the name of a reporter. */
export function areLiteral(words: readonly Word[]): boolean {
  const last = words.at(-1);
  if (!last) return true;
  if (last.escaped) return false;
  return words.length === 1 ? isBare(last.text) || last.text.startsWith('=') : last.text === 'v';
}
