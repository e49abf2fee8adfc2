import { expect, test } from 'vitest';
import { blockTable } from '../../blocks/index.ts';
import { blocksIn, targetsOf } from '../../src/project/index.ts';
import { readFolder } from '../support/folders.ts';
import { SOLUTIONS } from './solutions.ts';

/** These come from "Make a block". */
const MY_BLOCKS = /^(procedures|argument)_/;

test.each(SOLUTIONS)('%s uses only blocks that a student can find in the palette', (folder) => {
  const scripts = targetsOf(readFolder(`samples/${folder}`)).flatMap((target) => target.scripts);
  const opcodes = scripts.flatMap(({ blocks }) => blocksIn(blocks)).map(({ opcode }) => opcode);
  expect(opcodes.filter((opcode) => blockTable.get(opcode)?.palette === 'none' && !MY_BLOCKS.test(opcode))).toEqual([]);
});
