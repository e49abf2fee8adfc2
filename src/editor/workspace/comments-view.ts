import * as Blockly from 'blockly/core';
import type { Comment } from '../../project/index.ts';
import type { Area } from '../edits/places.ts';
import type { Changes } from '../edits/scripts.ts';
import { alike } from '../edits/sharing.ts';
import { commentIcons } from './icons.ts';
import { quietly } from './quietly.ts';

type Note = Blockly.comments.RenderedWorkspaceComment;

interface Drawn {
  readonly note: Note;
  readonly line: SVGLineElement;
  comment: Comment;
  /** How it read when it was drawn, which Blockly's rounding and least size can make differ from `comment`. */
  reading: Omit<Comment, 'id'>;
  /** Where its block last was. */
  anchor?: Blockly.utils.Coordinate;
}

/** From the top of a comment or block to the middle of its first line. */
const COMMENT_MIDDLE = 16;
const BLOCK_MIDDLE = 24;

function read(note: Note): Omit<Comment, 'id'> {
  const { x, y } = note.getRelativeToSurfaceXY();
  const { width, height } = note.getSize();
  const box = { x: Math.round(x), y: Math.round(y), width: Math.round(width), height: Math.round(height) };
  return { text: note.getText(), ...box, minimized: note.isCollapsed() };
}

/** Shows comments as notes. A pinned one has a line to its block, and moves with it. */
export class CommentsView {
  private readonly workspace: Blockly.WorkspaceSvg;
  private readonly drawn = new Map<string, Drawn>();
  private undrawn = new Set<Comment>();

  constructor(workspace: Blockly.WorkspaceSvg) {
    this.workspace = workspace;
  }

  /** Takes away the notes that are out of date. `draw` puts in the new ones. */
  show(comments: readonly Comment[]): void {
    const wanted = new Set(comments);
    for (const [id, drawn] of this.drawn) {
      if (wanted.delete(drawn.comment)) continue;
      this.drawn.delete(id);
      drawn.line.remove();
      if (!drawn.note.isDeadOrDying()) quietly(() => drawn.note.dispose());
    }
    this.undrawn = wanted;
    // The project has put blocks and comments where they belong together.
    for (const drawn of this.drawn.values()) drawn.anchor = undefined;
  }

  get isComplete(): boolean {
    return this.undrawn.size === 0;
  }

  /** Draws those that are near, and those whose blocks are drawn and so can be moved. Without a test, all are near. */
  draw(isNear: (area: Area) => boolean = () => true): void {
    for (const comment of this.undrawn) {
      const { x, y, width, height, blockId = '' } = comment;
      const area = { left: x, top: y, right: x + width, bottom: y + height };
      if (isNear(area) || this.workspace.getBlockById(blockId)) this.drawNote(comment);
    }
    this.follow();
  }

  drawAnother(): void {
    const [comment] = this.undrawn;
    if (comment) this.drawNote(comment);
  }

  private drawNote(comment: Comment): void {
    this.undrawn.delete(comment);
    const state = { ...comment, collapsed: comment.minimized || undefined };
    this.adopt(quietly(() => Blockly.serialization.workspaceComments.append(state, this.workspace)) as Note, comment);
  }

  private adopt(note: Note, comment: Comment): void {
    for (const [name, url] of Object.entries(commentIcons)) {
      note.getSvgRoot().querySelector(`.${name}`)?.setAttribute('href', url);
    }
    // Blockly calls it a button, which may hold no text box.
    note.getSvgRoot().role = 'group';
    // Blockly itself reports the text only once the comment is left, which a closed tab would lose.
    const box = note.getSvgRoot().querySelector('textarea');
    box?.addEventListener('input', () => note.setText(box.value));
    const line = Blockly.utils.dom.createSvgElement(Blockly.utils.Svg.LINE, { class: 'comment-line' });
    this.workspace.getCanvas().prepend(line);
    this.drawn.set(comment.id, { note, line, comment, reading: read(note) });
  }

  /** Moves pinned comments as far as their blocks have moved. */
  follow(): void {
    for (const drawn of this.drawn.values()) {
      const { note, line, comment, anchor } = drawn;
      const block = comment.blockId ? this.workspace.getBlockById(comment.blockId) : null;
      if (!block || note.isDeadOrDying()) continue;
      const at = block.getRelativeToSurfaceXY();
      if (anchor) quietly(() => note.moveBy(at.x - anchor.x, at.y - anchor.y));
      drawn.anchor = at;
      const { x, y } = note.getRelativeToSurfaceXY();
      const ends = { x1: at.x + BLOCK_MIDDLE, y1: at.y + BLOCK_MIDDLE, x2: x, y2: y + COMMENT_MIDDLE };
      for (const [name, value] of Object.entries(ends)) line.setAttribute(name, `${value}`);
    }
  }

  startTyping(id: string): void {
    this.draw();
    this.drawn.get(id)?.note.performAction();
  }

  /** What the user has changed since the last call. */
  takeChanges(): Changes<Comment> {
    this.follow();
    const put: Comment[] = [];
    const removed: string[] = [];
    for (const [id, drawn] of this.drawn) {
      if (drawn.note.isDeadOrDying()) removed.push(id);
      else if (!alike(drawn.reading, read(drawn.note))) {
        drawn.reading = read(drawn.note);
        drawn.comment = { ...drawn.comment, ...drawn.reading };
        put.push(drawn.comment);
      }
    }
    const known = new Set([...this.drawn.values()].map(({ note }) => note));
    for (const pasted of (this.workspace.getTopComments(false) as Note[]).filter((note) => !known.has(note))) {
      const comment = { id: pasted.id, ...read(pasted) };
      this.adopt(pasted, comment);
      put.push(comment);
    }
    return { put, removed };
  }
}
