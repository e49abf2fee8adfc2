import type { VNode } from 'preact';
import { homes } from '../workspace/vocabulary.ts';

const COMMENT_COLOUR = '#e3c44d';

export function colourOf(opcode: string): string {
  return homes.get(opcode)?.colours[0] ?? 'grey';
}

/** A block or a comment as a line of words to click, in its category's colour. */
export function BlockLine({ opcode, words, onClick }: { opcode?: string; words: string; onClick: () => void }): VNode {
  const colour = opcode === undefined ? COMMENT_COLOUR : colourOf(opcode);
  return (
    <button type="button" class="block-line clipped" title={words} style={{ '--face': colour }} onClick={onClick}>
      {words}
    </button>
  );
}
