import type { Control, Monitor } from '../../project/index.ts';
import { STAGE_HEIGHT, STAGE_WIDTH } from '../../runtime/index.ts';
import { text } from './messages.ts';
import { CONTROL_STYLES, styleOf, type Style } from './styles.ts';

/** The set-up dialog's boxes, as typed. */
export interface Setup {
  readonly style: Style;
  /** Empty for a new variable. */
  readonly variableId: string;
  readonly newName: string;
  readonly caption: string;
  readonly options: string;
  readonly steps: string;
  readonly lowest: string;
  readonly highest: string;
  readonly colour: string;
  readonly textColour: string;
  /** Empty for the stage's own. */
  readonly font: string;
  /** Both are empty while the stage chooses the place. */
  readonly left: string;
  readonly top: string;
}

const BAR_COLOUR = '#3fc463';
const LABEL_COLOUR = '#ffffff';

export function setupOf(monitor: Monitor): Setup {
  const { control, position } = monitor;
  return {
    style: styleOf(monitor),
    variableId: monitor.id,
    newName: '',
    caption: control?.caption ?? '',
    options: control?.style === 'dropdown' ? control.options.join('\n') : text('usual-options'),
    steps: control?.style === 'steps' ? control.steps.join('\n') : text('usual-steps'),
    lowest: `${monitor.sliderMin}`,
    highest: `${monitor.sliderMax}`,
    colour: (control?.style === 'bar' && control.colour) || BAR_COLOUR,
    textColour: (control?.style === 'label' && control.colour) || LABEL_COLOUR,
    font: (control?.style === 'label' && control.font) || '',
    left: position ? `${Math.round(position.x)}` : '',
    top: position ? `${Math.round(position.y)}` : '',
  };
}

function linesOf(typed: string): string[] {
  return [...new Set(typed.split('\n').map((line) => line.trim()))].filter(Boolean);
}

function numberIn(typed: string): number {
  return typed.trim() && Number.isFinite(Number(typed)) ? Number(typed) : Number.NaN;
}

export function hasRange(style: Style): boolean {
  return style === 'bar' || style === 'slider';
}

export function hasCaption(style: Style): boolean {
  return CONTROL_STYLES.includes(style);
}

export function problemWith({ style, options, steps, lowest, highest, left, top }: Setup): string | undefined {
  const lines = style === 'dropdown' ? options : style === 'steps' ? steps : undefined;
  if (lines !== undefined && linesOf(lines).length < 2) return text('too-few');
  if (hasRange(style) && !(numberIn(lowest) < numberIn(highest))) return text('bad-range');
  const within = (typed: string, most: number): boolean => numberIn(typed) >= 0 && numberIn(typed) <= most;
  if ((left || top) && !(within(left, STAGE_WIDTH) && within(top, STAGE_HEIGHT))) return text('bad-place');
  return undefined;
}

type Look = Pick<Monitor, 'mode'> & Partial<Pick<Monitor, 'sliderMin' | 'sliderMax' | 'isDiscrete' | 'control'>>;

/** Each control also gets the mode that serves best in Scratch, where it is a plain monitor. */
function lookOf(setup: Setup): Look {
  const { style, colour, textColour, font } = setup;
  const [sliderMin, sliderMax] = [numberIn(setup.lowest), numberIn(setup.highest)];
  const captioned = (control: Control): Control =>
    setup.caption.trim() ? { ...control, caption: setup.caption.trim() } : control;
  const counting = (first: number, last: number): Look => ({
    mode: 'slider',
    sliderMin: first,
    sliderMax: last,
    isDiscrete: true,
  });
  switch (style) {
    case 'text-field':
      return { mode: 'default', control: captioned({ style }) };
    case 'checkbox':
      return { ...counting(0, 1), control: captioned({ style }) };
    case 'dropdown':
      return { mode: 'default', control: captioned({ style, options: linesOf(setup.options) }) };
    case 'steps': {
      const steps = linesOf(setup.steps);
      return { ...counting(1, steps.length), control: captioned({ style, steps }) };
    }
    case 'bar':
      return { mode: 'default', sliderMin, sliderMax, control: captioned({ style, colour }) };
    case 'label': {
      const lettering = { ...(font && { font }), ...(textColour !== LABEL_COLOUR && { colour: textColour }) };
      return { mode: 'large', control: captioned({ style, ...lettering }) };
    }
    case 'slider':
      // As in Scratch, writing a decimal point asks for fine steps.
      return { mode: style, sliderMin, sliderMax, isDiscrete: !`${setup.lowest}${setup.highest}`.includes('.') };
    case 'default':
    case 'large':
    case 'list':
      return { mode: style };
  }
}

export function applySetup({ control: _control, position: _position, ...monitor }: Monitor, setup: Setup): Monitor {
  const position = setup.left ? { x: numberIn(setup.left), y: numberIn(setup.top) } : undefined;
  return { ...monitor, ...lookOf(setup), ...(position && { position }), visible: true };
}
