import { InputError } from '../messages/index.ts';
import { checkLimit } from './limits.ts';
import { say } from './messages.ts';

export type JsonObject = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

/** Text from a file, without its byte order mark. Windows editors can save UTF-16. */
export function decodeText(bytes: Uint8Array): string {
  const mark = ((bytes[0] ?? 0) << 8) | (bytes[1] ?? 0);
  if (mark === 0xfffe) return new TextDecoder('utf-16le').decode(bytes);
  if (mark === 0xfeff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    const lenient = new TextDecoder().decode(bytes);
    // One sound UTF-8 letter shows a damaged UTF-8 file; with none, it is in Windows' older encoding.
    if (!(error instanceof TypeError) || /[^\0-\x7f\ufffd]/.test(lenient)) return lenient;
    return new TextDecoder('windows-1252').decode(bytes);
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
