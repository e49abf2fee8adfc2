/** Scratch refuses a project with a longer comment. */
export const COMMENT_LENGTH = 8000;

/** The text in pieces of at most `length`, never cut inside a character. Empty text is one empty piece. */
export function pieces(text: string, length: number): string[] {
  const found: string[] = [];
  let start = 0;
  do {
    const splitsPair = (text.codePointAt(start + length - 1) ?? 0) > 0xffff;
    const end = start + length - (splitsPair ? 1 : 0);
    found.push(text.slice(start, end));
    start = end;
  } while (start < text.length);
  return found;
}
