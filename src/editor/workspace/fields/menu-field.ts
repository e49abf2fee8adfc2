import * as Blockly from 'blockly/core';
import { shownValue } from '../../../../blocks/index.ts';
import type { InputShape } from '../../../compiler/index.ts';
import type { Field } from '../../../project/index.ts';

/** A line of a menu: a value to choose, or something to do, which may end in a value. */
export type MenuEntry = { readonly label: string } & (
  | { readonly field: Field }
  | { readonly run: (choose: (field: Field) => void) => unknown }
);

/** Gives a menu's entries at the moment that it opens. */
export type MenuSource = (shape: InputShape, chosen: Field | undefined, block: Blockly.Block) => MenuEntry[];

/** Tells a variable from another of the same name. */
function keyOf(field: Field | undefined): string {
  return `=${field?.id ?? field?.value ?? ''}`;
}

/** A menu that shows whatever the project holds, even a name that is no longer on offer. */
export class MenuField extends Blockly.FieldDropdown {
  private chosen: Field | undefined;
  private readonly shape: InputShape;
  private readonly source: MenuSource;
  /** The entries by key, while the menu is open. */
  private offered: Map<string, MenuEntry> | undefined;
  onChosen: ((field: Field) => void) | undefined;

  constructor(shape: InputShape, field: Field | undefined, source: MenuSource) {
    super(Blockly.Field.SKIP_SETUP);
    this.shape = shape;
    this.source = source;
    this.chosen = field;
    this.setOptions(() => this.options());
  }

  private options(): Blockly.MenuOption[] {
    if (this.offered?.size) return [...this.offered].map(([key, { label }]) => [label, key]);
    return [[shownValue(this.shape, String(this.chosen?.value ?? '')), keyOf(this.chosen)]];
  }

  private choose(field: Field): void {
    if (this.getSourceBlock()?.isDeadOrDying()) return;
    this.chosen = field;
    this.getOptions(false);
    this.setValue(keyOf(field));
    this.onChosen?.(field);
  }

  override loadState(field: Field | null): void {
    if (field) this.choose(field);
  }

  override saveState(): Field | null {
    return this.chosen ?? null;
  }

  protected override showEditor_(event?: MouseEvent): void {
    const entries = this.source(this.shape, this.chosen, this.getSourceBlock()!);
    this.offered = new Map(entries.map((entry, index) => ['field' in entry ? keyOf(entry.field) : `${index}`, entry]));
    super.showEditor_(event);
  }

  protected override onItemSelected_(_menu: Blockly.Menu, item: Blockly.MenuItem): void {
    const entry = this.offered?.get(item.getValue() ?? '');
    this.offered = undefined;
    if (!entry) return;
    if ('run' in entry) {
      entry.run((field) => this.choose(field));
      return;
    }
    Blockly.Events.setGroup(true);
    this.choose(entry.field);
    Blockly.Events.setGroup(false);
  }
}
