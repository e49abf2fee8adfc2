import { distance } from 'fastest-levenshtein';

export function phrases(list: string): string[] {
  return list.split(/,\s*/).map(simplified);
}

/** In lower case, without accents or punctuation. */
export function simplified(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFKD')
    .replaceAll(/['’]|[\u0300-\u036f]/g, '')
    .replaceAll('ł', 'l')
    .replaceAll('ı', 'i')
    .normalize('NFC')
    .replaceAll(/[^\p{L}\p{M}\p{N}-]+|-(?!\d)/gu, ' ')
    .trim();
}

/** "Noooo" becomes "No". */
export function unstretched(text: string): string {
  return text.replaceAll(/(\p{L})\1{2,}/gu, '$1');
}

/** Scripts that are written without spaces, or whose words take their endings without one. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
/** One slip of spelling or of reading is forgiven for every so many letters. */
const LETTERS_A_SLIP = 7;

function holdsPhrase(text: string, phrase: string): boolean {
  if (UNSPACED.test(phrase)) return text.includes(phrase);
  const words = text.split(' ');
  const wanted = phrase.replaceAll(' ', '');
  // A slip must not drop the word that turns a win into a loss.
  const slips = /\b(no|not|nicht|didnt)\b/.test(phrase) ? 0 : Math.floor(wanted.length / LETTERS_A_SLIP);
  return words.some((_, start) =>
    [1, 2, 3, 4, 5, 6].some((count) => {
      const run = words.slice(start, start + count).join('');
      return Math.abs(run.length - wanted.length) <= slips && distance(run, wanted) <= slips;
    }),
  );
}

export function holdsAny(text: string, list: readonly string[]): boolean {
  return list.some((phrase) => holdsPhrase(text, phrase));
}

/** Whether a text holds some words, give or take case, punctuation and a slip of spelling. */
export function holdsWords(text: string, words: string): boolean {
  const plain = simplified(text);
  const phrase = simplified(words);
  return holdsPhrase(plain, phrase) || holdsPhrase(unstretched(plain), phrase);
}
