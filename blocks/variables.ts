import { anything, command, number, reporter, variable, type Category } from '../src/compiler/index.ts';
import { sum } from './sums.ts';

const value = reporter({
  opcode: 'data_variable',
  text: '[VARIABLE]',
  inputs: { VARIABLE: variable() },
  help: 'What the variable holds now.',
  idiom: '$VARIABLE',
  facts: { reads: ['variable'] },
  emit: (code) => code.readVariable('VARIABLE'),
});

const set = command({
  opcode: 'data_setvariableto',
  text: 'set [VARIABLE] to [VALUE]',
  inputs: { VARIABLE: variable(), VALUE: anything(0) },
  help: 'Gives the variable a new value. It keeps that even after the green flag.',
  idiom: '$VARIABLE = $VALUE;',
  facts: { writes: ['variable'] },
  emit: (code) => code.writeVariable('VARIABLE', code.value('VALUE')),
});

const change = command({
  opcode: 'data_changevariableby',
  text: 'change [VARIABLE] by [VALUE]',
  inputs: { VARIABLE: variable(), VALUE: number(1) },
  help: 'Adds to the variable, or takes away with a minus number.',
  idiom: '$VARIABLE += $VALUE;',
  facts: { reads: ['variable'], writes: ['variable'] },
  emit: (code) => code.writeVariable('VARIABLE', sum(code, code.readVariable('VARIABLE'), '+', code.value('VALUE'))),
});

const show = command({
  opcode: 'data_showvariable',
  text: 'show variable [VARIABLE]',
  inputs: { VARIABLE: variable() },
  help: 'Shows the variable, or its control, on the stage.',
  facts: { writes: ['monitor'], idles: true },
  run: (sprite, cell) => sprite.runtime.monitors.show(sprite, cell, true),
});

const hide = command({
  opcode: 'data_hidevariable',
  text: 'hide variable [VARIABLE]',
  inputs: { VARIABLE: variable() },
  help: 'Takes the variable, or its control, off the stage.',
  facts: { writes: ['monitor'], idles: true },
  run: (sprite, cell) => sprite.runtime.monitors.show(sprite, cell, false),
});

export const variables: Category = {
  id: 'variables',
  name: 'Variables',
  colours: ['#ff8c1a', '#ff8000', '#db6e00'],
  groups: [[value], [set, change, show, hide]],
};
