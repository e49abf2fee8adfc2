import * as Blockly from 'blockly/core';
import { blockTable, shownBlock, shownCategory } from '../../../blocks/index.ts';
import { isField, type BlockSpec, type InputShape, type Shape } from '../../compiler/index.ts';
import type { Block, Field, Signature } from '../../project/index.ts';
import { isArgument, partsOf, PROTOTYPE, PROTOTYPE_INPUT } from '../edits/custom-blocks.ts';
import { CopyingDrag, isInPrototype } from './dragging.ts';
import { ColourField } from './fields/colour-field.tsx';
import { dial } from './fields/dial.tsx';
import { MenuField, type MenuSource } from './fields/menu-field.ts';
import { piano } from './fields/piano.tsx';
import { PickedNumberField } from './fields/picked-number-field.ts';
import { NumberField, TypedField } from './fields/typed-field.ts';
import { blockIcons, extensionIcons } from './icons.ts';
import { layOut, type Piece } from './layout.ts';
import { text } from './messages.ts';
import { LITERAL_STYLE, PROTOTYPE_STYLE, UNKNOWN_STYLE } from './theme.ts';
import { REST, UNKNOWN, type Form } from './to-blockly.ts';
import { fillers, homes, isBareName, slotOf, type Filler } from './vocabulary.ts';

const ICON_SIZE = 24;
/** Zelos's name for a reporter with corners. */
const SQUARE = 3;

const EDITORS = {
  text: (field) => new TypedField(field),
  number: (field) => new NumberField(field),
  angle: (field) => new PickedNumberField(field, dial),
  note: (field) => new PickedNumberField(field, piano),
  colour: (field) => new ColourField(field),
} satisfies Record<string, (field: Field | undefined) => Blockly.Field>;

function label(words: string): Piece[] {
  return words.trim() ? [{ field: new Blockly.FieldLabel(words.trim()) }] : [];
}

function image(url: string, alt: string): Piece {
  return { field: new Blockly.FieldImage(url, ICON_SIZE, ICON_SIZE, alt) };
}

function setOutline(block: Blockly.Block, outline: Shape, canBeFollowed: boolean): void {
  if (outline === 'reporter' || outline === 'predicate') {
    block.setOutput(true, outline === 'predicate' ? 'Boolean' : 'String');
    return;
  }
  if (outline === 'hat') block.hat = 'cap';
  else block.setPreviousStatement(true);
  block.setNextStatement(canBeFollowed);
}

function words(wording: string, icon: BlockSpec['icon']): Piece[] {
  const at = icon ? wording.indexOf(icon.replaces) : -1;
  if (!icon || at < 0) return label(wording);
  const picture = image(blockIcons[icon.name], icon.replaces);
  return [...label(wording.slice(0, at)), picture, ...label(wording.slice(at + icon.replaces.length))];
}

function signaturePieces(signature: Signature | undefined): Piece[] {
  return (signature ? partsOf(signature) : []).flatMap((part) =>
    isArgument(part) ? { name: part.id, slot: part.kind === '%b' ? 'condition' : 'value' } : label(part.text),
  );
}

function piecesOf(block: Blockly.Block, spec: BlockSpec, base: Block, menus: MenuSource): Piece[] {
  if (spec.facts.custom === 'call') return signaturePieces(base.signature);
  const { text: wording, icon } = shownBlock(spec);
  if (spec.facts.custom === 'definition') return [...label(wording), { name: PROTOTYPE_INPUT, slot: 'value' }];
  if (isBareName(spec)) return label(String(Object.values(base.fields)[0]?.value ?? ''));

  const input = (name: string, shape: InputShape): Piece => {
    if (!isField(shape)) return { name, slot: slotOf(shape) };
    const field = new MenuField(shape, base.fields[name], menus);
    const { endsStack } = spec;
    if (endsStack) field.onChosen = (chosen) => reshape(block, endsStack({ ...base.fields, [name]: chosen }));
    return { name, field };
  };
  return wording
    .split(/\[(\w+)\]/)
    .flatMap((piece, place) => (place % 2 === 0 ? words(piece, icon) : input(piece, spec.inputs[piece]!)));
}

/** Gives or takes the notch under a block. What hung from it is set loose. */
function reshape(block: Blockly.Block, endsStack: boolean): void {
  const isLoading = !Blockly.Events.isEnabled();
  if (endsStack && isLoading) return;
  const next = block.getNextBlock();
  if (endsStack && next) {
    next.unplug();
    next.moveBy(Blockly.config.snapRadius, Blockly.config.snapRadius);
  }
  block.setNextStatement(!endsStack);
}

function isLast({ shape, endsStack }: BlockSpec, fields: Block['fields']): boolean {
  return shape === 'cap' || Boolean(endsStack?.(fields));
}

function buildKnown(block: Blockly.Block, { base, outline, followed }: Form, spec: BlockSpec, menus: MenuSource): void {
  const category = homes.get(spec.opcode);
  const badge = extensionIcons.get(category?.extension ?? '');
  block.setStyle(category?.id ?? UNKNOWN_STYLE);
  block.setTooltip(() => (block.isInFlyout ? shownBlock(spec).help : ''));
  setOutline(block, outline, followed || !isLast(spec, base.fields));
  layOut(block, [
    ...(badge && category ? [image(badge, shownCategory(category))] : []),
    ...piecesOf(block, spec, base, menus),
  ]);
  if (spec.facts.loops) {
    const arrow = new Blockly.FieldImage(blockIcons.loop, ICON_SIZE, ICON_SIZE, '');
    block.appendDummyInput().setAlign(Blockly.inputs.Align.RIGHT).appendField(arrow);
  }
}

function buildFiller(
  block: Blockly.Block,
  { base }: Form,
  { field: name, shape, category }: Filler,
  menus: MenuSource,
): void {
  const held = base.fields[name];
  const field = shape.kind === 'literal' ? EDITORS[shape.editor](held) : new MenuField(shape, held, menus);
  block.setStyle(shape.kind === 'literal' ? LITERAL_STYLE : category.id);
  block.setOutput(true, 'String');
  layOut(block, [{ name, field }]);
}

function buildUnknown(block: Blockly.Block, { base, outline, slots }: Form): void {
  const values = Object.values(base.fields).flatMap(({ value }) => label(String(value)));
  const isMenu = block.isShadow() && values.length > 0;
  block.setStyle(UNKNOWN_STYLE);
  block.setTooltip(text('unknown-block'));
  setOutline(block, outline, true);
  layOut(block, [
    ...(isMenu ? [] : label(base.opcode.replaceAll('_', ' '))),
    ...values,
    ...slots.map(([name, slot]) => ({ name, slot })),
  ]);
}

function buildRest(block: Blockly.Block, blocks: readonly Block[]): void {
  const { opcode, fields } = blocks.at(-1)!;
  const spec = blockTable.get(opcode);
  block.setStyle(UNKNOWN_STYLE);
  setOutline(block, 'command', !spec || !isLast(spec, fields));
  layOut(block, label('…'));
}

/** Every block is built when its saved state arrives, since that says what it holds. */
function define<Extra>(type: string, build: (block: Blockly.Block, extra: Extra) => void): void {
  const extras = new WeakMap<Blockly.Block, Extra>();
  Blockly.Blocks[type] = {
    init(this: Blockly.Block): void {
      this.setInputsInline(true);
      if (this instanceof Blockly.BlockSvg) this.setDragStrategy(new CopyingDrag(this));
    },
    loadExtraState(this: Blockly.Block, extra: Extra): void {
      extras.set(this, extra);
      build(this, extra);
    },
    saveExtraState(this: Blockly.Block): Extra | undefined {
      return extras.get(this);
    },
    /** A change of theme would take a hat's round top away. */
    setStyle(this: Blockly.Block, name: string): void {
      const { hat } = this;
      (Object.getPrototypeOf(this) as Blockly.Block).setStyle.call(this, name);
      this.hat = hat;
    },
    isDeletable(this: Blockly.Block): boolean {
      return !isInPrototype(this) && Blockly.Block.prototype.isDeletable.call(this);
    },
  };
}

/** Teaches Blockly every block of the table. */
export function defineBlocks(menus: MenuSource): void {
  for (const [opcode, spec] of blockTable) define<Form>(opcode, (block, form) => buildKnown(block, form, spec, menus));
  for (const [opcode, filler] of fillers)
    define<Form>(opcode, (block, form) => buildFiller(block, form, filler, menus));
  define(UNKNOWN, buildUnknown);
  define(REST, buildRest);
  define<Signature>(PROTOTYPE, (block, signature) => {
    block.setStyle(PROTOTYPE_STYLE);
    block.setOutput(true);
    block.setOutputShape(SQUARE);
    layOut(block, signaturePieces(signature));
  });
}
