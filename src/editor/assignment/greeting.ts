import { rubricWords } from '../../messages/index.ts';
import type { Project } from '../../project/index.ts';

/** A starter greets the student in a comment, which its assignment's catalogue translates. */
export function withCommentsTranslated(starter: Project): Project {
  const sprites = starter.sprites.map((sprite) => ({
    ...sprite,
    comments: sprite.comments.map((comment) => ({ ...comment, text: rubricWords(comment.text) })),
  }));
  return { ...starter, sprites };
}
