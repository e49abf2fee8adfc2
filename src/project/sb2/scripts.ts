import { isList, isValue, type JsonObject } from '../json.ts';
import { checkLimit } from '../limits.ts';
import type { Block, Field, Input, Script, Signature, Value } from '../model.ts';
import type { Repairs } from '../repairs.ts';
import { writeScripts } from '../sb3/write-scripts.ts';
import { textOf, type Declarations } from './declarations.ts';
import { mappingFrom, mappingOf, renamedChoices, type Argument, type Mapping } from './opcodes.ts';

/** Scratch 3's blocks are larger, so it spreads an old workspace out by this much. */
const SPREAD = { x: 1.5, y: 2.2 };

type Row = readonly unknown[];

/** The `blocks` and `comments` of an .sb3 target, from a Scratch 2 sprite or stage. */
export function convertScripts(json: JsonObject, isStage: boolean, names: Declarations, repairs: Repairs): JsonObject {
  const converter = new Converter(isStage, names, (block) => {
    repairs.add('old-block', { owner: textOf(json.objName), block });
  });
  const scripts = rowsIn(json.scripts).flatMap(([x, y, stack]): Script[] => {
    const [first, ...rest] = converter.stack(stack, 1);
    return first ? [{ x: spread(x, 'x'), y: spread(y, 'y'), blocks: [first, ...rest] }] : [];
  });
  const comments = rowsIn(json.scriptComments).map(
    ([x, y, width, height, isOpen, blockIndex, text], index) =>
      [
        `comment-${index + 1}`,
        {
          blockId: typeof blockIndex === 'number' ? converter.idsInOrder[blockIndex] : undefined,
          x: spread(x, 'x'),
          y: spread(y, 'y'),
          width: spread(width, 'x'),
          height: spread(height, 'y'),
          minimized: !isOpen,
          text: textOf(text).replaceAll('\r', '\n'),
        },
      ] as const,
  );
  const commentIds = new Map(comments.map(([id, { blockId = '' }]) => [blockId, id]));
  return { blocks: writeScripts(scripts, commentIds), comments: Object.fromEntries(comments) };
}

function rowsIn(json: unknown): Row[] {
  return isList(json) ? json.filter(isList) : [];
}

function spread(amount: unknown, axis: 'x' | 'y'): number {
  return typeof amount === 'number' ? amount * SPREAD[axis] : 0;
}

/** The marks of a custom block's inputs, in order. */
function marksIn(code: string): string[] {
  return code.match(/(?<!\\)%[snb]/g) ?? [];
}

function signatureOf(code: string, warp: boolean): Signature {
  return { code, argumentIds: marksIn(code).map((_, index) => `input${index}`), warp };
}

class Converter {
  /** Comments name their block by its place in this order. */
  readonly idsInOrder: string[] = [];
  readonly #isStage: boolean;
  readonly #names: Declarations;
  readonly #onUnknown: (selector: string) => void;
  #shadowCount = 0;

  constructor(isStage: boolean, names: Declarations, onUnknown: (selector: string) => void) {
    this.#isStage = isStage;
    this.#names = names;
    this.#onUnknown = onUnknown;
  }

  stack(json: unknown, depth: number): Block[] {
    return rowsIn(json).map((row) => this.#block(row, depth, false));
  }

  #block([first, ...given]: Row, depth: number, inSlot: boolean): Block {
    const id = `block-${this.idsInOrder.length + 1}`;
    checkLimit('blocks', this.idsInOrder.push(id));
    checkLimit('nesting', depth);
    const selector = textOf(first);
    if (selector === 'procDef') return this.#definition(id, given);
    if (selector === 'getParam') return argumentReporter(id, textOf(given[0]), given[1] === 'b');
    if (selector === 'call') return this.#call(id, textOf(given[0]), given.slice(1), depth);
    if (selector === 'whenSensorGreaterThan' && given[0] === 'video motion') {
      return this.#mapped(
        id,
        mappingFrom('videoSensing_whenMotionGreaterThan REFERENCE:math_number'),
        given.slice(1),
        depth,
      );
    }
    const mapping =
      selector === 'whenClicked' && this.#isStage ? mappingFrom('event_whenstageclicked') : mappingOf(selector);
    if (mapping) return this.#mapped(id, mapping, given, depth);

    // A custom block without a definition does nothing, shows what stood there, and still opens in Scratch.
    const wording = selector.replace(/[\p{Cc}%]/gu, ' ');
    this.#onUnknown(wording);
    if (inSlot) return argumentReporter(id, wording, false);
    return this.#call(id, wording + ' %s'.repeat(given.length), given, depth);
  }

  #mapped(id: string, mapping: Mapping, given: Row, depth: number): Block {
    const fields: Record<string, Field> = {};
    const inputs: Record<string, Input> = {};
    let index = 0;
    for (const argument of mapping.arguments) {
      const { kind, name } = argument;
      const json = kind === 'fixed' ? argument.value : given[index++];
      if (kind === 'field' || kind === 'fixed') fields[name] = this.#field(name, textOf(json));
      else {
        const input = this.#input(argument, json, depth + 1);
        if (input.shadow || input.blocks.length > 0) inputs[name] = input;
      }
    }
    return { id, opcode: mapping.opcode, fields, inputs };
  }

  #input(argument: Argument, json: unknown, depth: number): Input {
    if (argument.kind === 'stack') return { blocks: this.stack(json, depth) };
    const blocks = isList(json) ? [this.#block(json, depth, true)] : [];
    if (argument.kind !== 'slot') return { blocks };
    const { shadow: opcode, field } = argument;
    const value = isValue(json) ? json : '';
    // A covered menu of messages must still name one.
    const content = this.#field(field, field === 'BROADCAST_OPTION' && blocks.length > 0 ? 'message1' : value);
    return { shadow: { id: this.#shadowId(), opcode, fields: { [field]: content }, inputs: {} }, blocks };
  }

  #field(name: string, value: Value): Field {
    const text = String(value);
    if (name === 'VARIABLE' || name === 'LIST') {
      return { value: text, id: this.#names.idOf(name, text) ?? `undeclared-${name.toLowerCase()}-${text}` };
    }
    if (name === 'BROADCAST_OPTION') return this.#names.message(text);
    if (name === 'COLOUR') return { value: `#${(Number(value) & 0xffffff).toString(16).padStart(6, '0')}` };
    return { value: renamedChoices.get(name)?.get(value) ?? value };
  }

  #call(id: string, code: string, given: Row, depth: number): Block {
    const signature = signatureOf(code, false);
    const shapes = marksIn(code).map((mark) => (mark === '%b' ? '?' : mark === '%n' ? ':math_number' : ':text'));
    const row = ['procedures_call', ...signature.argumentIds.map((each, index) => `${each}${shapes[index]}`)].join(' ');
    return { ...this.#mapped(id, mappingFrom(row), given, depth), signature };
  }

  #definition(id: string, [wording, names, defaults, warp]: Row): Block {
    const code = textOf(wording);
    const marks = marksIn(code);
    const signature = {
      ...signatureOf(code, warp === true),
      argumentNames: marks.map((_, index) => textOf(isList(names) ? names[index] : '')),
      argumentDefaults: marks.map((_, index) => (isList(defaults) && isValue(defaults[index]) ? defaults[index] : '')),
    };
    const inputs = signature.argumentNames.map((name, index): [string, Input] => [
      `input${index}`,
      { shadow: argumentReporter(this.#shadowId(), name, marks[index] === '%b'), blocks: [] },
    ]);
    const shadow = {
      id: this.#shadowId(),
      opcode: 'procedures_prototype',
      fields: {},
      inputs: Object.fromEntries(inputs),
      signature,
    };
    return { id, opcode: 'procedures_definition', fields: {}, inputs: { custom_block: { shadow, blocks: [] } } };
  }

  #shadowId(): string {
    return `shadow-${++this.#shadowCount}`;
  }
}

function argumentReporter(id: string, name: string, isCondition: boolean): Block {
  const opcode = isCondition ? 'argument_reporter_boolean' : 'argument_reporter_string_number';
  return { id, opcode, fields: { VALUE: { value: name } }, inputs: {} };
}
