import { blocksIn, contentOf, type Block, type Comment, type Script } from '../../project/index.ts';
import type { Placement, Point } from '../notation/placement.ts';
import { formByOpcode } from './forms.ts';

export interface UnplacedScript {
  readonly position?: Point;
  readonly blocks: Script['blocks'];
}

export interface UnplacedComment extends Pick<Placement, 'position' | 'size'> {
  readonly id: string;
  readonly blockId?: string;
  readonly text: string;
  readonly minimized: boolean;
}

// Workspace units. The sizes of blocks are those of Scratch's editor, rounded up so that nothing can overlap.
const MARGIN = 40;
const GAP = 48;
const ROW = 56;
const HAT = 40;
const NESTED_REPORTER = 8;
const ARM = 36;
const EMPTY_STACK = 28;
const INDENT = 16;
const LETTER = 10;
const PADDING = 40;

/** A comment beside a wider script would be out of sight on a small screen, so its first block's goes above it. */
const WIDE_SCRIPT = 360;
const COMMENT_WIDTH = 300;
const COMMENT_LETTERS = 30;
const COMMENT_LINE = 22;
const COMMENT_FRAME = 64;

/** Gives a place to whatever has none: loose comments, then scripts, in one column, with pinned comments beside them. */
export function layOut(
  scripts: readonly UnplacedScript[],
  comments: readonly UnplacedComment[],
): { scripts: Script[]; comments: Comment[] } {
  const placed = new Map<UnplacedComment, Comment>();
  const place = (comment: UnplacedComment, point: Point): Comment => {
    const { id, blockId, text, minimized, position = point, size = sizeFor(text) } = comment;
    const done = { id, ...(blockId !== undefined && { blockId }), text, ...position, ...size, minimized };
    placed.set(comment, done);
    return done;
  };

  let y = MARGIN;
  for (const { position, blocks } of scripts) {
    if (position) y = Math.max(y, Math.ceil(position.y) + HAT + measure(blocks).height + GAP);
  }
  for (const comment of comments.filter(({ blockId }) => blockId === undefined)) {
    const { height } = place(comment, { x: MARGIN, y });
    if (!comment.position) y += height + GAP;
  }

  const pinned = new Map(comments.map((comment) => [comment.blockId, comment]));
  const placedScripts = scripts.map(({ position, blocks }): Script => {
    const { width, height, tops } = measure(blocks);
    const heading = !position && width > WIDE_SCRIPT ? pinned.get(blocks[0]?.id) : undefined;
    if (heading) y += place(heading, { x: MARGIN, y }).height + INDENT;
    const corner = position ?? { x: MARGIN, y };
    let free = corner.y;
    for (const { id } of blocksIn(blocks)) {
      const comment = pinned.get(id);
      if (!comment || comment === heading) continue;
      const point = { x: corner.x + width + GAP, y: Math.max(free, corner.y + (tops.get(id) ?? 0)) };
      free = point.y + place(comment, point).height + INDENT;
    }
    if (!position) y = Math.max(y + HAT + height, free) + GAP;
    return { ...corner, blocks };
  });
  return {
    scripts: placedScripts,
    comments: comments.map((each) => placed.get(each) ?? place(each, { x: MARGIN, y })),
  };
}

function sizeFor(text: string): { width: number; height: number } {
  const lines = text.split('\n').reduce((sum, line) => sum + Math.max(1, Math.ceil(line.length / COMMENT_LETTERS)), 0);
  return { width: COMMENT_WIDTH, height: COMMENT_FRAME + lines * COMMENT_LINE };
}

/** A script's size, and how far below its top each block stands. */
function measure(script: readonly Block[]): { width: number; height: number; tops: Map<string, number> } {
  const tops = new Map<string, number>();
  let width = 0;
  let height = 0;
  const addStack = (stack: readonly Block[], indent: number): void => {
    for (const block of stack) {
      const row = measureRow(block, (id) => tops.set(id, height));
      width = Math.max(width, indent + row.width);
      height += ROW + NESTED_REPORTER * row.depth;
      for (const name of stackNames(block)) {
        const inner = block.inputs[name]?.blocks ?? [];
        addStack(inner, indent + INDENT);
        height += ARM + (inner.length === 0 ? EMPTY_STACK : 0);
      }
    }
  };
  addStack(script, 0);
  return { width, height, tops };
}

function measureRow(block: Block, visit: (id: string) => void): { width: number; depth: number } {
  visit(block.id);
  const wording = formByOpcode.get(block.opcode)?.wording.map((piece) => (piece.kind === 'word' ? piece.text : ''));
  const words = [block.signature?.code ?? wording?.join(' '), ...Object.values(block.fields).map(({ value }) => value)];
  let width = PADDING + LETTER * words.join(' ').length;
  let depth = 0;
  const stacks = stackNames(block);
  for (const [name, input] of Object.entries(block.inputs)) {
    const content = stacks.includes(name) ? undefined : contentOf(input);
    if (!content) continue;
    const inner = measureRow(content, visit);
    width += inner.width;
    if (content !== input.shadow) depth = Math.max(depth, inner.depth + 1);
  }
  return { width, depth };
}

/** The inputs that hold stacks. For a block that is not in the table, Scratch's naming tells. */
export function stackNames(block: Block): readonly string[] {
  const known = formByOpcode.get(block.opcode)?.stacks;
  return known ?? Object.keys(block.inputs).filter((name) => name.startsWith('SUBSTACK'));
}
