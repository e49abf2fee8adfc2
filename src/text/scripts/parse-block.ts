import { isField, MESSAGE_MENU, type InputShape } from '../../compiler/index.ts';
import { InputError } from '../../messages/index.ts';
import type { Block, Field, Input } from '../../project/index.ts';
import { say } from '../messages.ts';
import { suggesting } from '../mistake.ts';
import { isNothing, isWord, type Literal, type Phrase } from '../notation/syntax.ts';
import { slotsOf, type Form } from './forms.ts';
import { parseGeneral, type BlockReader } from './general.ts';
import { meaningsOf, type Context } from './meanings.ts';
import { readChoice } from './menus.ts';
import { fieldFor, type Scope } from './scope.ts';
import { example, unknownPhrase } from './unknown-phrase.ts';

/** Builds the blocks of one line. */
export class BlockParser implements BlockReader {
  readonly scope: Scope;
  readonly newId: () => string;
  /** The block that each phrase became, for pinning comments. */
  readonly ids = new Map<Phrase, string>();
  readonly #context: Context;

  constructor(context: Context, newId: () => string) {
    this.#context = context;
    this.scope = context.scope;
    this.newId = newId;
  }

  reporter(phrase: Phrase): Block {
    if (phrase.kind === 'general') return this.general(phrase, []);
    const [form] = meaningsOf(phrase, this.#context);
    if (!form) throw unknownPhrase(phrase, this.#context);
    return this.block(phrase, form, []);
  }

  general(phrase: Phrase, stacks: readonly Block[][]): Block {
    const block = parseGeneral(phrase, stacks, this);
    this.ids.set(phrase, block.id);
    return block;
  }

  block(phrase: Phrase, form: Form, stacks: readonly Block[][]): Block {
    const id = this.newId();
    this.ids.set(phrase, id);
    const fillings = phrase.parts.filter((part) => !isWord(part));
    const fields = { ...form.fields };
    const inputs: Record<string, Input> = {};
    for (const [index, { name, shape }] of slotsOf(form).entries()) {
      const filling = fillings[index];
      if (filling?.kind === 'literal') {
        if (shape.kind === 'condition') throw new InputError(say('needs-condition', { block: example(form) }));
        const field = this.#field(shape, filling);
        if (isField(shape)) fields[name] = field;
        else inputs[name] = { shadow: this.#shadow(shape, field), blocks: [] };
      } else if (isField(shape)) {
        throw new InputError(say('needs-choice', { block: example(form) }));
      } else if (filling && !isNothing(filling)) {
        const shadow = this.#coveredShadow(shape);
        inputs[name] = { ...(shadow && { shadow }), blocks: [this.reporter(filling)] };
      }
    }
    for (const [index, name] of form.stacks.entries()) {
      const blocks = stacks[index];
      if (blocks?.length) inputs[name] = { blocks };
    }
    return { id, opcode: form.opcode, fields, inputs, ...(form.signature && { signature: form.signature }) };
  }

  #field(shape: InputShape, literal: Literal): Field {
    const { kind } = shape;
    const name = String(literal.value);
    if (kind === 'menu' || kind === 'field') return { value: readChoice(shape, literal, this.scope) };
    if (kind === 'message' || kind === 'message-field') return this.scope.messages.field(name);
    if (kind !== 'variable' && kind !== 'list') return { value: literal.value };

    const names = kind === 'list' ? this.scope.lists : this.scope.variables;
    if (literal.menu && !names.has(name)) {
      throw new InputError(suggesting(say(`unknown-${kind}`, { name }), name, names.keys()));
    }
    return fieldFor(names, kind, name);
  }

  #shadow(shape: InputShape, content: Field): Block {
    const { shadow, field } = 'shadow' in shape ? shape : MESSAGE_MENU;
    return { id: this.newId(), opcode: shadow, fields: { [field]: content }, inputs: {} };
  }

  /** What the slot shows once its reporter is dragged out. */
  #coveredShadow(shape: InputShape): Block | undefined {
    if (shape.kind === 'literal') return this.#shadow(shape, { value: shape.initial });
    if (shape.kind === 'message') return this.#shadow(shape, this.scope.messages.firstField());
    if (shape.kind !== 'menu') return undefined;
    const values = shape.choices.flatMap((entry) =>
      'from' in entry ? (this.scope.menus[entry.from] ?? []) : entry.value,
    );
    return this.#shadow(shape, { value: shape.initial ?? values[0] ?? '' });
  }
}
