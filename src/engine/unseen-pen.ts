import { blockTable } from '../../blocks/index.ts';
import { blocksIn, targetsOf, type Block } from '../project/index.ts';
import type { Runtime } from '../runtime/index.ts';

function feelsColour({ opcode }: Block): boolean {
  const { facts, inputs = {} } = blockTable.get(opcode) ?? {};
  const takesColour = Object.values(inputs).some((input) => input.kind === 'literal' && input.editor === 'colour');
  return takesColour && facts?.reads?.includes('touch') === true;
}

/** For a run of which no picture will be taken: spares it painting the pen's marks, unless a block can feel them. */
export function dropUnseenMarks({ project, penLayer }: Runtime): void {
  const scripts = targetsOf(project).flatMap((target) => target.scripts);
  penLayer.keepsMarks = scripts.some(({ blocks }) => blocksIn(blocks).some(feelsColour));
}
