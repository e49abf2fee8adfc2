import {
  anything,
  choose,
  command,
  list,
  position,
  predicate,
  reporter,
  type Category,
  type Emitter,
  type Facts,
} from '../src/compiler/index.ts';
import { lists } from '../src/runtime/index.ts';

const LIST = list();
const INDEX = position(1);
const ITEM = anything('thing');

const reads: Facts = { reads: ['list'] };
const writes: Facts = { writes: ['list'] };

// The commonest cases are written out in place, where the JavaScript engine can learn what each list holds.

/** The item to put in a list, and the test that it is no long text, which the runtime has to count. */
function newItem(code: Emitter): { setUp: string; name: string; isSmall: string } {
  const { js, type, constant } = code.value('ITEM');
  const { setUp, name } = code.held(js);
  const limit = lists.LONGEST_UNCOUNTED_TEXT;
  if (constant !== undefined) return { setUp, name, isSmall: String(String(constant).length <= limit) };
  const mayBeText = type === 'any' || type === 'string';
  return { setUp, name, isSmall: mayBeText ? `(typeof ${name} !== 'string' || ${name}.length <= ${limit})` : 'true' };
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
    const { cell, items } = code.list('LIST');
    const { setUp, name: added, isSmall } = newItem(code);
    const hasRoom = `${items}.length < ${lists.MAX_LIST_LENGTH}`;
    return change(
      code,
      setUp,
      [isSmall, hasRoom],
      `${items}.push(${added})`,
      code.call(lists.addItem, 's', added, cell),
    );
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
    const { cell, items } = code.list('LIST');
    const { setUp, number, value } = code.operand('INDEX');
    const anyWay = code.call(lists.deleteItem, 's', value, cell, code.dice());
    return change(code, setUp, [`${number} === ${items}.length`], `${items}.pop()`, anyWay);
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
    const { cell, items } = code.list('LIST');
    const index = code.operand('INDEX');
    const { setUp, name: replacement, isSmall } = newItem(code);
    const tests = [isSmall, `${index.number} >= 1`, `${index.number} <= ${items}.length`];
    const anyWay = code.call(lists.replaceItem, 's', index.value, cell, replacement, code.dice());
    return change(code, index.setUp + setUp, tests, `${items}[(${index.number} | 0) - 1] = ${replacement}`, anyWay);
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
    const { cell, items } = code.list('LIST');
    const { setUp, isNumber, number, value, rough } = code.operand('INDEX');
    const anyWay = code.call(lists.itemOf, 's', value, cell, code.dice());
    if (isNumber === 'false') return { js: anyWay, type: 'any' };
    const js = `(${setUp}${items}[${number} - 1] ?? ${anyWay})`;
    return { js, type: 'any', rough: rough && `(+${items}[${rough} - 1])` };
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
    const js = `${code.list('LIST').items}.length`;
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
