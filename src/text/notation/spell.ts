import { BRACKETS, isBare, isWord, areLiteral, wordsOf } from './syntax.ts';
import type { Literal, Part, Phrase, Word } from './syntax.ts';

const ESCAPES = new Map(Object.entries({ '\n': '\\n', '\r': '\\r', '\t': '\\t' }));

/** Writes a part so that scanning it gives the same part again. */
export function spell(part: Part): string {
  if (part.kind === 'word') return spellWord(part);
  return part.kind === 'literal' ? spellValue(part) : spellPhrase(part);
}

function spellPhrase({ kind, parts, hint }: Phrase): string {
  const looksLiteral = kind === 'round' && hint === undefined && parts.every(isWord) && areLiteral(parts);
  let text = '';
  for (const [index, part] of parts.entries()) {
    const written = spell(
      looksLiteral && index === parts.length - 1 && isWord(part) ? { ...part, escaped: true } : part,
    );
    const isJoined = index === 0 || written === '?' || (kind === 'general' && text.endsWith('='));
    text += isJoined && (index === 0 || !isWord(part) || !isWord(parts[index - 1] ?? part)) ? written : ` ${written}`;
  }
  const [open, close] = BRACKETS[kind];
  return `${open}${text}${hint === undefined ? '' : ` :: ${hint}`}${close}`;
}

function spellWord({ text, escaped }: Word): string {
  if (!escaped) return text;
  const written = escapeUnseen(text.replace(/[()[\]<>{}\\]/g, '\\$&')).replaceAll(' ', '\\u{20}');
  return written === text || /^(\/\/|@)/.test(text) ? `\\&${written}` : written;
}

function spellValue({ value, round, menu, exact }: Literal): string {
  if (typeof value !== 'string') return `(=${value})`;
  const mark = menu ? ' v' : '';
  const isPlain = menu ? wordsOf(value).every(({ escaped }) => !escaped) : isBare(value);
  if (round && isPlain && !exact) return `(${value}${mark})`;
  const written = escapeUnseen(value.replace(/[\]\\]/g, '\\$&'));
  return `[${exact ? '\\&' : ''}${menu ? written : written.replace(/ v$/, ' \\v')}${mark}]`;
}

/** Line breaks, control characters and unusual spaces, which an editor would hide or change. */
function escapeUnseen(text: string): string {
  return text.replace(
    /[^\S ]|[\p{Cc}\p{Cs}]/gu,
    (letter) => ESCAPES.get(letter) ?? `\\u{${letter.charCodeAt(0).toString(16)}}`,
  );
}
