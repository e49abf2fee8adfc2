import type { Block, Input, Project, Target } from './model.ts';

/** The stage, then each sprite. */
export function targetsOf(project: Project): Target[] {
  return [project.stage, ...project.sprites];
}

/** The block whose value an input gives: what was dropped into it, or else its shadow. */
export function contentOf(input: Input | undefined): Block | undefined {
  return input?.blocks[0] ?? input?.shadow;
}

/** Every block of a stack and all that they hold, shadows included, each before its contents. */
export function blocksIn(stack: readonly Block[]): Block[] {
  const found: Block[] = [];
  const visit = (block: Block): void => {
    found.push(block);
    for (const input of Object.values(block.inputs)) {
      if (input.shadow) visit(input.shadow);
      input.blocks.forEach(visit);
    }
  };
  stack.forEach(visit);
  return found;
}
