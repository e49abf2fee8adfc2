import { isField, MESSAGE_MENU, type InputShape } from '../../compiler/index.ts';
import type { Block, Field, Input } from '../../project/index.ts';
import { NOTHING, type Literal, type Part, type Phrase } from '../notation/syntax.ts';
import { argumentOpcode, isDefineLine } from './definitions.ts';
import { formByOpcode, givesValue, literalOpcodes, slotsOf, type Form, type Slot } from './forms.ts';
import { printGeneral, type BlockPrinter } from './general.ts';
import { closerIn, onlyPhraseIn } from './lines.ts';
import { argumentForm, meaningsOf, NAMED_REPORTERS, namedForm, type Context } from './meanings.ts';
import { printChoice } from './menus.ts';
import { writtenName, type Scope } from './scope.ts';

/** Writes the blocks of one line as phrases. */
export class PhrasePrinter implements BlockPrinter {
  readonly scope: Scope;
  /** Also keeps a block that falls back to braces from printing its contents twice. */
  readonly #reporters = new Map<Block, Phrase>();
  readonly #context: Context;

  constructor(context: Context) {
    this.#context = context;
    this.scope = context.scope;
  }

  /** The reporters printed so far. */
  get reporters(): ReadonlyMap<Block, Phrase> {
    return this.#reporters;
  }

  reporter(block: Block): Phrase {
    let phrase = this.#reporters.get(block);
    if (!phrase) {
      const form = this.formOf(block);
      phrase = (form && givesValue(form) && this.worded(block, form)) || printGeneral(block, [], this);
      this.#reporters.set(block, phrase);
    }
    return phrase;
  }

  formOf({ opcode, fields }: Block): Form | undefined {
    for (const kind of ['variable', 'list'] as const) {
      const field = fields[NAMED_REPORTERS[kind].field];
      if (opcode !== NAMED_REPORTERS[kind].opcode || !field) continue;
      return namedForm(kind, this.#nameOf(kind, field) ?? String(field.value), this.scope);
    }
    const isCondition = opcode === argumentOpcode(true);
    const isArgument = isCondition || opcode === argumentOpcode(false);
    return isArgument && fields.VALUE
      ? argumentForm(String(fields.VALUE.value), isCondition)
      : formByOpcode.get(opcode);
  }

  /** The block in its own words, unless those would lose something or read back as another block. */
  worded(block: Block, form: Form): Phrase | undefined {
    if (!holdsOnly(block, form)) return undefined;
    const parts: Part[] = [];
    for (const piece of form.wording) {
      const part = piece.kind === 'word' ? piece : this.#filling(block, piece);
      if (!part) return undefined;
      parts.push(part);
    }
    const kind = form.shape === 'predicate' ? 'angle' : form.shape === 'reporter' ? 'round' : 'line';
    return [undefined, ...form.hints]
      .map((hint): Phrase => ({ kind, parts, hint }))
      .find((phrase) => this.#readsAs(phrase, form));
  }

  #readsAs(phrase: Phrase, form: Form): boolean {
    if (phrase.kind === 'line' && (isDefineLine(phrase) || closerIn(phrase) || onlyPhraseIn(phrase))) return false;
    const meanings = meaningsOf(phrase, this.#context);
    const opensStack = Boolean(meanings[0]?.stacks.length);
    const meaning = opensStack ? meanings.find(({ stacks }) => stacks.length === form.stacks.length) : meanings[0];
    return meaning?.opcode === form.opcode && meaning.signature?.code === form.signature?.code;
  }

  #filling(block: Block, { name, shape }: Slot): Part | undefined {
    if (isField(shape)) {
      const field = block.fields[name];
      return field && this.#literal(shape, field);
    }
    const { shadow, blocks }: Input = block.inputs[name] ?? { blocks: [] };
    const [dropped] = blocks;
    if (dropped) return blocks.length === 1 ? this.reporter(dropped) : undefined;
    if (!shadow) return NOTHING;
    const [field, ...others] = Object.values(shadow.fields);
    const isLeaf = others.length === 0 && Object.keys(shadow.inputs).length === 0 && !shadow.unknown;
    return field && isLeaf && standsFor(shadow, shape) ? this.#literal(shape, field) : undefined;
  }

  #literal(shape: InputShape, field: Field): Literal {
    const { kind } = shape;
    const plain = { kind: 'literal', round: false, menu: false, exact: false } as const;
    if (kind === 'menu') return printChoice(shape, field.value, this.scope);
    if (kind === 'field') return printChoice(shape, String(field.value), this.scope);
    if (kind === 'literal') {
      // Whether the file holds 10 or "10" matters only to a slot that passes its value on as it is.
      const isTyped = shape.cast === 'any' || typeof field.value === 'boolean';
      return { ...plain, value: isTyped ? field.value : String(field.value), round: shape.editor !== 'colour' };
    }
    if (kind === 'variable' || kind === 'list') {
      const name = this.#nameOf(kind, field);
      return { ...plain, value: name ?? String(field.value), menu: name !== undefined };
    }
    // A broadcast finds its message by id, and a hat goes by the name that it shows.
    const sent = kind === 'message' ? this.scope.messages.nameOf(field.id) : undefined;
    return { ...plain, value: sent ?? String(field.value), round: kind === 'message', menu: true };
  }

  #nameOf(kind: 'variable' | 'list', field: Field): string | undefined {
    return writtenName(kind === 'list' ? this.scope.lists : this.scope.variables, field);
  }
}

/** Whether the form has a place for everything in the block. */
function holdsOnly(block: Block, form: Form): boolean {
  const slots = slotsOf(form);
  const hasSlot = (name: string, asField: boolean): boolean =>
    slots.some((slot) => slot.name === name && isField(slot.shape) === asField);
  return (
    !block.unknown &&
    Boolean(block.signature) === Boolean(form.signature) &&
    Object.keys(block.fields).every((name) => hasSlot(name, true) || Object.hasOwn(form.fields ?? {}, name)) &&
    Object.entries(block.inputs).every(
      ([name, { shadow, blocks }]) =>
        hasSlot(name, false) || (!shadow && (form.stacks.includes(name) || blocks.length === 0)),
    )
  );
}

/** Whether a shadow means the same as the one that the slot usually has. */
function standsFor({ opcode }: Block, shape: InputShape): boolean {
  if (shape.kind === 'message') return opcode === MESSAGE_MENU.shadow;
  return 'shadow' in shape && (opcode === shape.shadow || literalOpcodes.has(opcode));
}
