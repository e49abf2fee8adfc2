import { checkLimit } from '../../project/index.ts';
import { atLine } from '../mistake.ts';
import { parsePlacement, parsePosition, type Placement, type Point } from '../notation/placement.ts';
import { scanLine } from '../notation/scan.ts';
import { isKeyword, phrasesIn, type Phrase } from '../notation/syntax.ts';

/** Scripts as text, and where that text stands, for errors. */
export interface Source {
  readonly text: string;
  readonly file: string;
  readonly firstLine?: number;
}

/** A comment as it is written. */
export interface Note extends Placement {
  readonly lines: readonly string[];
}

/** A line that holds a block, `else` or `end`, with the comments and the position that stand with it. */
export interface Line {
  readonly number: number;
  readonly phrase: Phrase;
  readonly closes?: 'else' | 'end';
  /** A blank line stands above it. */
  readonly apart: boolean;
  readonly position?: Point;
  readonly notes: readonly Note[];
}

/** A comment belongs to the block directly below it. Any other is loose. */
export function readLines({ text, file, firstLine = 1 }: Source): { lines: Line[]; looseNotes: Note[] } {
  const lines: Line[] = [];
  const looseNotes: Note[] = [];
  let notes: (Placement & { lines: string[] })[] = [];
  let apart = true;
  let blockCount = 0;
  let position: Point | undefined;

  const addComment = (comment: string): void => {
    if (notes.length === 0) notes.push({ lines: [] });
    notes.at(-1)?.lines.push(comment);
  };
  const read = (written: string, number: number): void => {
    if (written === '') {
      looseNotes.push(...notes.splice(0));
      apart = true;
    } else if (written.startsWith('//@')) notes.push({ ...parsePlacement(written), lines: [] });
    else if (written.startsWith('//')) addComment(written.replace(/^\/\/\s?/, ''));
    else if (written.startsWith('@')) position = parsePosition(written);
    else {
      const { phrase, comment } = scanLine(written);
      if (comment !== undefined) addComment(comment);
      const closes = closerIn(phrase);
      if (closes) looseNotes.push(...notes.splice(0));
      else blockCount += phrasesIn(onlyPhraseIn(phrase) ?? phrase).length;
      // A block takes three lines at most, with its `else` and its `end`.
      checkLimit('blocks', Math.max(blockCount, lines.length / 3));
      lines.push({ number, phrase, closes, apart, position, notes });
      notes = [];
      apart = false;
      position = undefined;
    }
  };

  for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
    atLine(file, firstLine + index, () => read(written.trim(), firstLine + index));
  }
  return { lines, looseNotes: [...looseNotes, ...notes] };
}

export function closerIn({ parts, hint }: Phrase): Line['closes'] {
  if (parts.length !== 1 || hint !== undefined) return undefined;
  return (['else', 'end'] as const).find((word) => isKeyword(parts[0], word));
}

/** The block of a line that is nothing but a reporter, or a block in braces. */
export function onlyPhraseIn({ parts, hint }: Phrase): Phrase | undefined {
  const [first] = parts;
  const isAlone = parts.length === 1 && hint === undefined;
  return isAlone && first && first.kind !== 'word' && first.kind !== 'literal' ? first : undefined;
}
