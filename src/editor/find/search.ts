import { blockTable } from '../../../blocks/index.ts';
import { blocksIn, targetsOf, type Block, type Project, type Target } from '../../project/index.ts';
import { isCall } from '../edits/custom-blocks.ts';
import { namesIn, resolve, type DataKind } from '../edits/references.ts';
import { hasWords, wordsOf } from './words.ts';

export type Query =
  | { readonly kind: 'words'; readonly name: string }
  | { readonly kind: DataKind; readonly name: string; readonly id: string }
  | { readonly kind: 'receivers' | 'senders'; readonly name: string }
  /** `id` is the sprite whose custom block it is, and `code` its wording. */
  | { readonly kind: 'calls'; readonly name: string; readonly id: string; readonly code: string };

/** A line of a script, or a comment. */
interface Found {
  readonly id: string;
  readonly words: string;
  readonly opcode?: string;
}

/** Each line of a stack and of the stacks inside it, with the blocks that stand on that line. */
function linesOf(stack: readonly Block[]): Block[][] {
  return stack.flatMap((block) => {
    const shapes = blockTable.get(block.opcode)?.inputs ?? {};
    const inputs = Object.entries(block.inputs);
    const isStack = ([name]: [string, unknown]): boolean => shapes[name]?.kind === 'stack';
    const reporters = inputs.filter((input) => !isStack(input)).flatMap(([, { blocks }]) => blocksIn(blocks));
    return [[block, ...reporters], ...inputs.filter(isStack).flatMap(([, { blocks }]) => linesOf(blocks))];
  });
}

function answers(query: Query, block: Block, project: Project, target: Target): boolean {
  switch (query.kind) {
    case 'words':
      return hasWords(wordsOf(block), query.name);
    case 'calls':
      return target.id === query.id && isCall(block) && block.signature?.code === query.code;
    case 'variable':
    case 'list':
      return namesIn(block).some(
        ({ kind, field }) => kind === query.kind && resolve(project, target, kind, field)?.id === query.id,
      );
    case 'receivers':
    case 'senders':
      return (
        (blockTable.get(block.opcode)?.shape === 'hat') === (query.kind === 'receivers') &&
        namesIn(block).some(
          ({ kind, field }) => kind === 'message' && String(field.value).toUpperCase() === query.name.toUpperCase(),
        )
      );
  }
}

function foundIn(project: Project, target: Target, query: Query): Found[] {
  const described = (block: Block): Found => ({ id: block.id, words: wordsOf(block), opcode: block.opcode });
  if (query.kind === 'words' && !query.name.trim()) return target.scripts.map(({ blocks }) => described(blocks[0]));
  const lines = target.scripts
    .flatMap(({ blocks }) => linesOf(blocks))
    .filter((line) => line.some((block) => answers(query, block, project, target)));
  const comments = query.kind === 'words' ? target.comments.filter(({ text }) => hasWords(text, query.name)) : [];
  return [...lines.map(([first]) => described(first!)), ...comments.map(({ id, text }) => ({ id, words: text }))];
}

/** What answers a query, sprite by sprite. With no words it gives the top of every script. */
export function search(project: Project, query: Query): { target: Target; found: Found[] }[] {
  return targetsOf(project)
    .map((target) => ({ target, found: foundIn(project, target, query) }))
    .filter(({ found }) => found.length > 0);
}
