import {
  anything,
  choose,
  command,
  list,
  position,
  predicate,
  reporter,
  stored,
  type Category,
  type Emitter,
  type Facts,
  type ListNames,
  type Parts,
} from '../src/compiler/index.ts';
import { lists } from '../src/runtime/index.ts';

const LIST = list();
const INDEX = position(1);
const ITEM = anything('thing');

const reads: Facts = { reads: ['list'] };
const writes: Facts = { writes: ['list'] };

// The commonest cases are written out in place, where they need neither a call nor a boxed number.

interface NewItem extends Parts {
  /** The tests that the short way will do. The runtime has to spell out a list's digits. */
  readonly tests: readonly string[];
  readonly isDigit: boolean;
}

function newItem(code: Emitter, cell: string): NewItem {
  const item = code.value('ITEM');
  const parts = code.parts(item);
  const typed = item.constant;
  if (typeof typed === 'string' && /^\d$/.test(typed)) return { ...parts, tests: [], isDigit: true };
  const { setUp, name: other } = code.held(parts.other);
  return { ...parts, setUp: parts.setUp + setUp, other, tests: [`!${cell}.isAllDigits`], isDigit: false };
}

/** Does what `ListCell.putOther` does. */
function putOther({ cell, others }: ListNames, place: string, other: string): string {
  const beyond = other === 'undefined' ? '0' : `${other} === undefined || ${cell}.putOther(${place}, ${other})`;
  return `(${place} < ${others}.length ? ${others}[${place}] = ${other} : ${beyond})`;
}

function put(code: Emitter, names: ListNames, position: string, { number, other, isDigit }: NewItem): string {
  const { setUp, name: place } = code.held(position);
  const unless = isDigit ? `${names.cell}.isAllDigits || ` : '';
  return `(${setUp}${names.numbers}[${place}] = ${number}, ${unless}${putOther(names, place, other)})`;
}

/** The tests that a position is an item's. */
function within(cell: string, number: string): string[] {
  return [`${number} >= 1`, `${number} <= ${cell}.length`];
}

function placeOrNowhere(code: Emitter, cell: string, number: string): string {
  const { setUp, name } = code.held(number);
  return `(${setUp}${choose(within(cell, name), `${name} | 0`, '0')})`;
}

/** A statement that changes a list the short way if the tests allow it, and if nothing is traced. */
function change(code: Emitter, setUp: string, tests: readonly string[], shortWay: string, anyWay: string): string {
  return `${code.changed()} ${setUp}${code.traced ? anyWay : choose(tests, shortWay, anyWay)};`;
}

const contents = reporter({
  opcode: 'data_listcontents',
  text: '[LIST]',
  inputs: { LIST },
  help: 'All the items of the list, as one text.',
  idiom: '$LIST.join(" ")',
  facts: reads,
  gives: 'string',
  run: lists.listAsText,
});

const add = command({
  opcode: 'data_addtolist',
  text: 'add [ITEM] to [LIST]',
  inputs: { ITEM, LIST },
  help: 'Puts a new item at the end of the list.',
  idiom: '$LIST.push($ITEM);',
  facts: writes,
  emit(code) {
    const names = code.list('LIST');
    const { cell } = names;
    const added = newItem(code, cell);
    const tests = [...added.tests, `(${cell}.length < ${cell}.room || ${code.call(lists.makeRoom, 's', cell)})`];
    const anyWay = code.call(lists.addItem, 's', added.value, cell);
    return change(code, added.setUp, tests, put(code, names, `++${cell}.length`, added), anyWay);
  },
});

const remove = command({
  opcode: 'data_deleteoflist',
  text: 'delete [INDEX] of [LIST]',
  inputs: { INDEX, LIST },
  help: 'Takes one item out of the list. The later ones move up.',
  idiom: '$LIST.splice($INDEX, 1);',
  facts: { ...writes, random: true },
  emit(code) {
    const names = code.list('LIST');
    const { cell } = names;
    const { setUp, number, value } = code.operand(code.value('INDEX'));
    const isLast = [`${number} === ${cell}.length`, `${number} >= 1`];
    const pop = `(${putOther(names, `${cell}.length`, 'undefined')}, ${cell}.length--)`;
    return change(code, setUp, isLast, pop, code.call(lists.deleteItem, 's', value, cell, code.dice()));
  },
});

const clear = command({
  opcode: 'data_deletealloflist',
  text: 'delete all of [LIST]',
  inputs: { LIST },
  help: 'Empties the list.',
  idiom: '$LIST.length = 0;',
  facts: writes,
  run: lists.clearList,
});

const insert = command({
  opcode: 'data_insertatlist',
  text: 'insert [ITEM] at [INDEX] of [LIST]',
  inputs: { ITEM, INDEX, LIST },
  help: 'Puts a new item at a place in the list. The later ones move down.',
  idiom: '$LIST.splice($INDEX, 0, $ITEM);',
  facts: { ...writes, random: true },
  run: lists.insertItem,
});

const replace = command({
  opcode: 'data_replaceitemoflist',
  text: 'replace item [INDEX] of [LIST] with [ITEM]',
  inputs: { INDEX, LIST, ITEM },
  help: 'Swaps one item of the list for a new one.',
  idiom: '$LIST[$INDEX] = $ITEM;',
  facts: { ...writes, random: true },
  emit(code) {
    const names = code.list('LIST');
    const { cell } = names;
    const index = code.operand(code.value('INDEX'));
    const replacement = newItem(code, cell);
    const tests = [...replacement.tests, ...within(cell, index.number)];
    const anyWay = code.call(lists.replaceItem, 's', index.value, cell, replacement.value, code.dice());
    return change(
      code,
      index.setUp + replacement.setUp,
      tests,
      put(code, names, `${index.number} | 0`, replacement),
      anyWay,
    );
  },
});

const item = reporter({
  opcode: 'data_itemoflist',
  text: 'item [INDEX] of [LIST]',
  inputs: { INDEX, LIST },
  help: 'One item of the list. The first is number 1.',
  idiom: '$LIST[$INDEX]',
  facts: { ...reads, random: true },
  emit(code) {
    const { cell, numbers, others } = code.list('LIST');
    const index = code.operand(code.value('INDEX'));
    const anyWay = code.call(lists.placeIn, 's', index.value, cell, code.dice());
    const { setUp, name: place } = code.held(`(${choose(within(cell, index.number), index.number, anyWay)}) | 0`);
    const rough = index.rough && `${numbers}[${placeOrNowhere(code, cell, index.rough)}]`;
    const other = `(${cell}.isAllDigits ? ${cell}.at(${place}) : ${others}[${place}])`;
    return { ...stored(`${numbers}[${place}]`, other, index.setUp + setUp), rough };
  },
});

const itemNumber = reporter({
  opcode: 'data_itemnumoflist',
  text: 'item # of [ITEM] in [LIST]',
  inputs: { ITEM, LIST },
  help: 'Where something first stands in the list, or 0 if it is not there.',
  idiom: '$LIST.indexOf($ITEM) + 1',
  facts: reads,
  gives: 'number',
  run: lists.positionOf,
});

const length = reporter({
  opcode: 'data_lengthoflist',
  text: 'length of [LIST]',
  inputs: { LIST },
  help: 'How many items the list has.',
  idiom: '$LIST.length',
  facts: reads,
  emit(code) {
    const js = `${code.list('LIST').cell}.length`;
    return { js, type: 'number', rough: js };
  },
});

const contains = predicate({
  opcode: 'data_listcontainsitem',
  text: '[LIST] contains [ITEM] ?',
  inputs: { LIST, ITEM },
  help: 'True if something is in the list.',
  idiom: '$LIST.includes($ITEM)',
  facts: reads,
  run: (sprite, cell, wanted) => lists.positionOf(sprite, wanted, cell) > 0,
});

const show = command({
  opcode: 'data_showlist',
  text: 'show list [LIST]',
  inputs: { LIST },
  help: 'Shows the list on the stage.',
  facts: { writes: ['monitor'], idles: true },
  run: (sprite, cell) => sprite.runtime.monitors.show(sprite, cell, true),
});

const hide = command({
  opcode: 'data_hidelist',
  text: 'hide list [LIST]',
  inputs: { LIST },
  help: 'Takes the list off the stage.',
  facts: { writes: ['monitor'], idles: true },
  run: (sprite, cell) => sprite.runtime.monitors.show(sprite, cell, false),
});

export const listBlocks: Category = {
  id: 'lists',
  name: 'Lists',
  colours: ['#ff661a', '#ff5500', '#e64d00'],
  groups: [[contents], [add], [remove, clear, insert, replace], [item, itemNumber, length, contains], [show, hide]],
};
