import {
  cap,
  choices,
  command,
  condition,
  field,
  positiveNumber,
  reporter,
  stack,
  variable,
  wholeNumber,
  type Category,
} from '../src/compiler/index.ts';
import { stopOtherScripts, waitSeconds } from '../src/runtime/index.ts';
import { cloneBlocks } from './clones.ts';

/** The stage's menu says "in stage". */
function stopsOthers(option: unknown): boolean {
  return option === 'other scripts in sprite' || option === 'other scripts in stage';
}

const wait = command({
  opcode: 'control_wait',
  text: 'wait [DURATION] seconds',
  inputs: { DURATION: positiveNumber(1) },
  help: 'Holds this script for a while. Other scripts go on.',
  facts: { waits: 'turns' },
  run(sprite, seconds) {
    sprite.runtime.pace.redraw = true;
    return waitSeconds(sprite, seconds);
  },
});

const repeat = command({
  opcode: 'control_repeat',
  text: 'repeat [TIMES] [SUBSTACK]',
  inputs: { TIMES: wholeNumber(10), SUBSTACK: stack() },
  help: 'Runs the blocks inside this many times.',
  idiom: 'for (let $i = 0; $i < $TIMES; $i++) {\n$SUBSTACK\n}',
  facts: { loops: true },
  emit: (code) =>
    code.loop({
      from: `Math.round(${code.number('TIMES')})`,
      test: (left) => `${left}-- > 0`,
      turn: () => code.changed(),
      stack: 'SUBSTACK',
    }),
});

const forever = cap({
  opcode: 'control_forever',
  text: 'forever [SUBSTACK]',
  inputs: { SUBSTACK: stack() },
  help: 'Runs the blocks inside again and again, until the script is stopped.',
  idiom: 'while (true) {\n$SUBSTACK\n}',
  facts: { loops: true },
  emit: (code) => code.loop({ test: () => 'true', stack: 'SUBSTACK' }),
});

const ifThen = command({
  opcode: 'control_if',
  text: 'if [CONDITION] then [SUBSTACK]',
  inputs: { CONDITION: condition(), SUBSTACK: stack() },
  help: 'Runs the blocks inside if the test is true. It tests only once, unless it is in a loop.',
  idiom: 'if ($CONDITION) {\n$SUBSTACK\n}',
  emit: (code) => code.branch(code.boolean('CONDITION'), 'SUBSTACK'),
});

const ifThenElse = command({
  opcode: 'control_if_else',
  text: 'if [CONDITION] then [SUBSTACK] else [SUBSTACK2]',
  inputs: { CONDITION: condition(), SUBSTACK: stack(), SUBSTACK2: stack() },
  help: 'Runs the upper blocks if the test is true, and the lower ones if it is not.',
  idiom: 'if ($CONDITION) {\n$SUBSTACK\n} else {\n$SUBSTACK2\n}',
  emit: (code) => code.branch(code.boolean('CONDITION'), 'SUBSTACK', 'SUBSTACK2'),
});

const waitUntil = command({
  opcode: 'control_wait_until',
  text: 'wait until [CONDITION]',
  inputs: { CONDITION: condition() },
  help: 'Holds this script until the test is true.',
  idiom: 'await waitUntil(() => $CONDITION);',
  facts: { waits: 'turns' },
  emit: (code) => code.loop({ test: () => `!${code.boolean('CONDITION')}` }),
});

const repeatUntil = command({
  opcode: 'control_repeat_until',
  text: 'repeat until [CONDITION] [SUBSTACK]',
  inputs: { CONDITION: condition(), SUBSTACK: stack() },
  help: 'Runs the blocks inside again and again, until the test is true.',
  idiom: 'while (!$CONDITION) {\n$SUBSTACK\n}',
  facts: { loops: true },
  emit: (code) => code.loop({ test: () => `!${code.boolean('CONDITION')}`, stack: 'SUBSTACK' }),
});

const stop = command({
  opcode: 'control_stop',
  text: 'stop [STOP_OPTION]',
  inputs: { STOP_OPTION: field(choices('all', 'this script', 'other scripts in sprite')) },
  help: 'Stops scripts. "All" also takes away clones, bubbles and sounds at once.',
  endsStack: (fields) => !stopsOthers(fields['STOP_OPTION']?.value),
  facts: { stops: true },
  emit(code) {
    const option = code.field('STOP_OPTION');
    if (option === 'all') return `s.runtime.stopAll(); ${code.end()}`;
    if (option === 'this script') return code.leave();
    return stopsOthers(option) ? `${code.call(stopOtherScripts, 's')};` : '';
  },
});

const whileLoop = command({
  opcode: 'control_while',
  text: 'while [CONDITION] [SUBSTACK]',
  inputs: { CONDITION: condition(), SUBSTACK: stack() },
  help: 'Runs the blocks inside again and again, as long as the test is true.',
  idiom: 'while ($CONDITION) {\n$SUBSTACK\n}',
  palette: 'none',
  facts: { loops: true },
  emit: (code) => code.loop({ test: () => code.boolean('CONDITION'), stack: 'SUBSTACK' }),
});

const forEach = command({
  opcode: 'control_for_each',
  text: 'for each [VARIABLE] in [VALUE] [SUBSTACK]',
  inputs: { VARIABLE: variable(), VALUE: wholeNumber(10), SUBSTACK: stack() },
  help: 'Runs the blocks inside while the variable counts from 1 up to the number.',
  idiom: 'for ($VARIABLE = 1; $VARIABLE <= $VALUE; $VARIABLE++) {\n$SUBSTACK\n}',
  palette: 'none',
  facts: { loops: true, writes: ['variable'] },
  emit: (code) =>
    code.loop({
      from: '0',
      test: (count) => `${count} < ${code.number('VALUE')}`,
      turn: (count) => code.changed() + code.writeVariable('VARIABLE', { js: `(++${count})`, type: 'number' }),
      stack: 'SUBSTACK',
    }),
});

const allAtOnce = command({
  opcode: 'control_all_at_once',
  text: 'all at once [SUBSTACK]',
  inputs: { SUBSTACK: stack() },
  help: 'An old block that just runs the blocks inside.',
  idiom: '{\n$SUBSTACK\n}',
  palette: 'none',
  emit: (code) => code.stack('SUBSTACK'),
});

const counter = reporter({
  opcode: 'control_get_counter',
  text: 'counter',
  help: 'A count that all sprites share.',
  palette: 'none',
  gives: 'number',
  run: (sprite) => sprite.runtime.counter,
});

const incrementCounter = command({
  opcode: 'control_incr_counter',
  text: 'increment counter',
  help: 'Adds 1 to the counter.',
  palette: 'none',
  run(sprite) {
    sprite.runtime.counter++;
  },
});

const clearCounter = command({
  opcode: 'control_clear_counter',
  text: 'clear counter',
  help: 'Sets the counter to 0.',
  palette: 'none',
  run(sprite) {
    sprite.runtime.counter = 0;
  },
});

export const control: Category = {
  id: 'control',
  name: 'Control',
  colours: ['#ffab19', '#ec9c13', '#cf8b17'],
  groups: [
    [wait],
    [repeat, forever],
    [ifThen, ifThenElse, waitUntil, repeatUntil],
    [stop],
    cloneBlocks,
    [whileLoop, forEach, allAtOnce, counter, incrementCounter, clearCounter],
  ],
};
