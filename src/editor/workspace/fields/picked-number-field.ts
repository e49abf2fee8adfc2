import * as Blockly from 'blockly/core';
import type { VNode } from 'preact';
import type { Field } from '../../../project/index.ts';
import { openPicker, type Picker } from './picker.ts';
import { NumberField } from './typed-field.ts';

type DrawPicker = (value: number, pick: (value: number) => void) => VNode;

/** A number that can be typed, or picked on a dial or a keyboard that opens with it. */
export class PickedNumberField extends NumberField {
  private picker: Picker | undefined;
  private readonly drawPicker: DrawPicker;

  constructor(field: Field | undefined, drawPicker: DrawPicker) {
    super(field);
    this.drawPicker = drawPicker;
  }

  private content(): VNode {
    return this.drawPicker(Number(this.getValue()) || 0, (value) => this.setEditorValue_(`${value}`));
  }

  protected override showEditor_(event?: Event): void {
    super.showEditor_(event);
    const onClose = (): void => (this.picker = undefined);
    this.picker = openPicker(this, this.content(), { takesKeyboard: false, onClose });
  }

  protected override doValueUpdate_(value: string): void {
    super.doValueUpdate_(value);
    this.picker?.draw(this.content());
  }

  protected override widgetDispose_(): void {
    super.widgetDispose_();
    Blockly.DropDownDiv.hideIfOwner(this, true);
  }
}
