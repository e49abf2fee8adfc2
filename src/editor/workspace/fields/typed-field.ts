import * as Blockly from 'blockly/core';
import type { Field } from '../../../project/index.ts';

/** A slot to type in. Until it is changed it gives back the project's own value, so a number stays a number. */
export class TypedField extends Blockly.FieldTextInput {
  private saved: Field | undefined;

  constructor(field: Field | undefined) {
    super('', null, { spellcheck: false });
    this.loadState(field);
  }

  override loadState(field: Field | null | undefined): void {
    this.saved = field ?? undefined;
    this.setValue(String(field?.value ?? ''));
  }

  override saveState(): Field | null {
    const typed = this.getValue() ?? '';
    return typed === String(this.saved?.value ?? '') ? (this.saved ?? null) : { value: typed };
  }
}

export class NumberField extends TypedField {
  protected override widgetCreate_(): HTMLInputElement | HTMLTextAreaElement {
    const input = super.widgetCreate_();
    input.addEventListener('beforeinput', (event) => {
      const { data } = event as InputEvent;
      if (data && !/^[\d.eE+-]*$/.test(data.trim())) event.preventDefault();
    });
    return input;
  }
}
