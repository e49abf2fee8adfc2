import * as Blockly from 'blockly/core';
import { text } from '../messages.ts';
import { openPicker } from './picker.ts';
import { TypedField } from './typed-field.ts';

const SWATCHES = [
  ['#ffffff', '#ffb3b3', '#ffd9a0', '#fff5a8', '#b8f0b8', '#b3e5ff', '#d9c2ff'],
  ['#999999', '#ff0000', '#ff8c00', '#ffe600', '#00c832', '#0078ff', '#9640ff'],
  ['#000000', '#990000', '#8a4b12', '#ff5cc8', '#006b2d', '#002d8f', '#00d5d5'],
].flat();

/** A slot that shows its colour. The browser's own picker gives any other, and can take one from the stage. */
export class ColourField extends TypedField {
  protected override getDisplayText_(): string {
    return Blockly.Field.NBSP.repeat(5);
  }

  protected override render_(): void {
    super.render_();
    (this.getSourceBlock() as Blockly.BlockSvg).getSvgRoot().style.setProperty('--swatch', this.colour());
  }

  /** Old files hold a colour as a number. */
  private colour(): string {
    const value = this.getValue() ?? '';
    if (/^#([\da-f]{3}){1,2}$/i.test(value)) return value;
    return `#${(Number(value) & 0xffffff).toString(16).padStart(6, '0')}`;
  }

  protected override showEditor_(): void {
    const gesture = Blockly.utils.idGenerator.genUid();
    const pick = (colour: string): void => {
      Blockly.Events.setGroup(gesture);
      this.setValue(colour);
      Blockly.Events.setGroup(false);
    };
    const pickAndClose = (colour: string): void => {
      pick(colour);
      Blockly.DropDownDiv.hideIfOwner(this, true);
    };
    const content = (
      <div class="swatches">
        {SWATCHES.map((colour) => (
          <button
            key={colour}
            type="button"
            aria-label={colour}
            style={{ background: colour }}
            onClick={() => pickAndClose(colour)}
          />
        ))}
        <label>
          {text('any-colour')}
          <input type="color" value={this.colour()} onInput={(event) => pick(event.currentTarget.value)} />
        </label>
      </div>
    );
    openPicker(this, content, { takesKeyboard: true, onClose: () => {} });
  }
}
