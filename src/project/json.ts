import { InputError } from '../messages/index.ts';
import { decodeText } from './decode-text.ts';
import { checkLimit } from './limits.ts';
import { say } from './messages.ts';
import type { Value } from './model.ts';

export type JsonObject = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function isValue(value: unknown): value is Value {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
}

/** Nothing if the text is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Parses a project's JSON as Scratch does: backspaces are dropped, and bare `Infinity` and `NaN` are let through. */
export function parseProgram(bytes: Uint8Array): unknown {
  checkLimit('programBytes', bytes.length);
  const text = decodeText(bytes).replace(/\\(?:b|u0008|(\\))/g, (escape, backslash) => (backslash ? escape : ''));
  const strict = quoteNonFinite(text);
  try {
    return JSON.parse(strict);
  } catch (error) {
    throw new InputError(say('bad-json'), { cause: error });
  }
}

/** Brackets that the file's own structure adds around the most deeply nested block. */
const FRAME_DEPTH = 12;

/** Also refuses nesting so deep that the JSON could not be written back. An .sb2 takes two brackets a level. */
function quoteNonFinite(text: string): string {
  const token = /["[\]{}]|-?Infinity|NaN/g;
  let quoted = '';
  let copied = 0;
  let depth = 0;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [found] = match;
    if (found === '"') token.lastIndex = endOfString(text, token.lastIndex);
    else if (found === '[' || found === '{') checkLimit('nesting', (++depth - FRAME_DEPTH) / 2);
    else if (found === ']' || found === '}') depth--;
    else {
      quoted += `${text.slice(copied, match.index)}"${found}"`;
      copied = token.lastIndex;
    }
  }
  return quoted + text.slice(copied);
}

function endOfString(text: string, start: number): number {
  let at = start;
  while (at < text.length && text[at] !== '"') at += text[at] === '\\' ? 2 : 1;
  return at + 1;
}
