import { toNumber } from '../../runtime/index.ts';
import { read, shownText, write, type Face, type Subject } from './face.ts';
import { make, setText, setValue } from './markup.ts';

export function titlePart({ title }: Subject): HTMLElement {
  return make('span', { 'data-part': 'title', dir: 'auto' }, title);
}

export function valuePart(): HTMLElement {
  return make('span', { 'data-part': 'value', dir: 'auto' });
}

export function largeFace(subject: Subject): Face {
  const value = valuePart();
  return { parts: [value], refresh: () => setText(value, shownText(read(subject))) };
}

export function defaultFace(subject: Subject): Face {
  const value = largeFace(subject);
  return { ...value, parts: [titlePart(subject), ...value.parts] };
}

export function rangeInput(subject: Subject, min: number, max: number, step: number): HTMLInputElement {
  const limits = { min: String(Math.min(min, max)), max: String(Math.max(min, max)), step: String(step) };
  const input = make('input', { type: 'range', 'aria-label': subject.title, ...limits });
  input.addEventListener('input', () => write(subject, input.valueAsNumber));
  return input;
}

export function sliderFace(subject: Subject): Face {
  const { sliderMin, sliderMax, isDiscrete } = subject.monitor;
  const readout = defaultFace(subject);
  const input = rangeInput(subject, sliderMin, sliderMax, isDiscrete ? 1 : 0.01);
  return {
    parts: [...readout.parts, input],
    refresh() {
      readout.refresh();
      setValue(input, String(toNumber(read(subject))));
    },
  };
}
