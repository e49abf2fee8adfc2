import { blockTable } from '../../blocks/index.ts';
import { targetsOf, type Block, type Project } from '../project/index.ts';

/** The opcodes in a project that no block of ours has. Shadows do not count: they only hold a value. */
export function unknownOpcodes(project: Project): string[] {
  const unknown = new Set<string>();
  const visit = (block: Block): void => {
    if (!blockTable.has(block.opcode)) unknown.add(block.opcode);
    // Some tools do not mark a definition's prototype as the shadow that it is.
    if (blockTable.get(block.opcode)?.facts.custom === 'definition') return;
    for (const input of Object.values(block.inputs)) input.blocks.forEach(visit);
  };
  for (const target of targetsOf(project)) {
    for (const script of target.scripts) script.blocks.forEach(visit);
  }
  return [...unknown].toSorted();
}
