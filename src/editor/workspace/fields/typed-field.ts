import * as Blockly from 'blockly/core';
import { currentTranslations } from '../../../messages/index.ts';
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

const NUMBER_SIGNS = /^[\d.eE+-]*$/;

/** Where a half is written 0,5, dropping the comma would make a 5 of it. */
function withDecimalPoint(typed: string): string {
  const usesComma = (0.5).toLocaleString(currentTranslations().language).includes(',');
  return usesComma ? typed.replace(',', '.') : typed;
}

/** Takes only what a number is written with. */
export class NumberField extends TypedField {
  protected override widgetCreate_(): HTMLInputElement | HTMLTextAreaElement {
    const input = super.widgetCreate_();
    input.addEventListener('beforeinput', (event) => {
      const typed = (event as InputEvent).data?.trim();
      if (!typed || NUMBER_SIGNS.test(typed)) return;
      event.preventDefault();
      const meant = withDecimalPoint(typed);
      if (!NUMBER_SIGNS.test(meant)) return;
      input.setRangeText(meant, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end');
      input.dispatchEvent(new InputEvent('input'));
    });
    return input;
  }
}
