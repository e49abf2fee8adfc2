import { InputError } from '../../messages/index.ts';
import { checkLimit, type Value } from '../../project/index.ts';
import { say } from '../messages.ts';
import { BRACKETS, isKeyword, isWord, keyword, nameOf, areLiteral } from './syntax.ts';
import type { Literal, Part, Phrase, Word } from './syntax.ts';

const ESCAPES = new Map(Object.entries({ n: '\n', r: '\r', t: '\t', '&': '' }));
const KIND_BY_OPENER = new Map(Object.entries({ '(': 'round', '<': 'angle', '{': 'general' } as const));

/** Reads one line: its block, and the comment after it. */
export function scanLine(text: string): { phrase: Phrase; comment?: string } {
  const scanner = new Scanner(text);
  const phrase = scanner.phrase('line', 0);
  return { phrase, comment: scanner.comment() };
}

class Scanner {
  readonly #text: string;
  #at = 0;
  #partCount = 0;

  constructor(text: string) {
    this.#text = text;
  }

  comment(): string | undefined {
    return this.#at < this.#text.length ? this.#text.slice(this.#at + 2).trim() : undefined;
  }

  phrase(kind: Phrase['kind'], depth: number): Phrase {
    // A literal and a shadow inside the innermost block are not levels.
    checkLimit('nesting', depth - 2);
    const [open, close] = BRACKETS[kind];
    const parts: Part[] = [];
    for (;;) {
      checkLimit('blocks', this.#partCount++);
      this.#match(/\s*/y);
      const next = this.#text.charAt(this.#at);
      if (next === '' || this.#text.startsWith('//', this.#at)) {
        if (kind === 'line') break;
        throw new InputError(say('unclosed', { open, close }));
      }
      const inner = KIND_BY_OPENER.get(next);
      if (this.#isComparison(kind, parts)) parts.push(keyword(this.#match(/./y)));
      else if (next === close) break;
      else if (next === '[') parts.push(this.#square());
      else if (inner) parts.push(this.#bracketed(inner, depth + 1));
      else if (!')]}'.includes(next)) parts.push(this.#word());
      else if (kind === 'line') throw new InputError(say('unopened', { close: next }));
      else throw new InputError(say('unclosed', { open, close }));
    }
    const mark = parts.findIndex((part) => isKeyword(part, '::'));
    if (mark < 0) return { kind, parts };
    return { kind, parts: parts.slice(0, mark), hint: nameOf(parts.slice(mark + 1))?.toLowerCase() ?? '' };
  }

  /** `<` and `>` compare after the first slot of a condition, and `>` cannot close anything but a condition. */
  #isComparison(kind: Phrase['kind'], parts: readonly Part[]): boolean {
    const next = this.#text.charAt(this.#at);
    if (next === '>' && kind !== 'angle') return true;
    return (next === '<' || next === '>') && kind === 'angle' && parts.length === 1 && !parts.some(isWord);
  }

  #bracketed(kind: Phrase['kind'], depth: number): Part {
    this.#at++;
    const phrase = this.phrase(kind, depth);
    this.#at++;
    const { parts, hint } = phrase;
    return kind === 'round' && hint === undefined && parts.every(isWord) && areLiteral(parts)
      ? roundLiteral(parts)
      : phrase;
  }

  #square(): Literal {
    const start = ++this.#at;
    while (this.#text[this.#at] !== ']') {
      if (this.#at >= this.#text.length) throw new InputError(say('unclosed', { open: '[', close: ']' }));
      this.#at += this.#text[this.#at] === '\\' ? 2 : 1;
    }
    const written = this.#text.slice(start, this.#at++);
    const menu = /\sv$/.test(written);
    const { text, exact } = unescape(menu ? written.slice(0, -2) : written);
    return { kind: 'literal', value: text, round: false, menu, exact };
  }

  #word(): Word {
    const written = this.#match(/(?:[^\s()[\]<>{}\\]+|\\u\{[\da-f]+\}|\\.?)+/isy);
    return { kind: 'word', text: unescape(written).text, escaped: written.includes('\\') };
  }

  #match(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text)?.[0] ?? '';
    this.#at += found.length;
    return found;
  }
}

function unescape(written: string): { text: string; exact: boolean } {
  let exact = false;
  const text = written.replace(/\\(?:u\{([\da-fA-F]{1,5})\}|(.))/gs, (_, hex?: string, letter: string = '') => {
    exact ||= letter === '&';
    return hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : (ESCAPES.get(letter) ?? letter);
  });
  return { text, exact };
}

function roundLiteral(words: readonly Word[]): Literal {
  const menu = words.length > 1;
  const text = nameOf(menu ? words.slice(0, -1) : words) ?? '';
  const value = !menu && text.startsWith('=') ? typedValue(text.slice(1)) : text;
  return { kind: 'literal', value, round: true, menu, exact: false };
}

/** `(=10)` is the number itself, where `(10)` is the text that a person would have typed into the slot. */
function typedValue(text: string): Value {
  if (text === 'true' || text === 'false') return text === 'true';
  if (text === '' || Number.isNaN(Number(text))) throw new InputError(say('bad-typed-value', { text }));
  return Number(text);
}
