import { fontFor } from '../../media/index.ts';
import type { Control } from '../../project/index.ts';
import { clamp, compare, toBoolean, toNumber } from '../../runtime/index.ts';
import { read, write, type Face, type Subject } from './face.ts';
import { addFace, faceOf, hasFace } from './font-faces.ts';
import { make, setText, setValue } from './markup.ts';
import { defaultFace, largeFace, rangeInput, titlePart, valuePart } from './value-faces.ts';

function labelFace(subject: Subject, { caption, font: name, colour }: Control & { style: 'label' }): Face {
  const face = caption ? defaultFace(subject) : largeFace(subject);
  const font = name === undefined ? undefined : fontFor(name, '');
  if (font && !hasFace(font)) addFace(font, subject.runtime.media.fontBytes(font));
  for (const { style } of face.parts) {
    style.color = colour ?? '';
    // These fonts come in one weight, which a browser would smudge to make it bold.
    if (font) Object.assign(style, { fontFamily: `${faceOf(font)}, sans-serif`, fontSynthesis: 'none' });
  }
  return face;
}

function barFace(subject: Subject, colour: string | undefined): Face {
  const { sliderMin: min, sliderMax: max } = subject.monitor;
  const readout = defaultFace(subject);
  const fill = make('div');
  fill.style.backgroundColor = colour ?? '';
  const limits = { 'aria-valuemin': String(min), 'aria-valuemax': String(max) };
  const track = make('div', { 'data-part': 'track', role: 'meter', 'aria-label': subject.title, ...limits }, fill);
  return {
    parts: [...readout.parts, track],
    refresh() {
      const value = toNumber(read(subject));
      readout.refresh();
      if (track.ariaValueNow === String(value)) return;
      track.ariaValueNow = String(value);
      fill.style.width = `${100 * clamp((value - min) / (max - min) || 0, 0, 1)}%`;
    },
  };
}

function textFieldFace(subject: Subject): Face {
  const input = make('input', { type: 'text', dir: 'auto', autocomplete: 'off', spellcheck: 'false' });
  input.addEventListener('input', () => write(subject, input.value));
  input.addEventListener('keydown', ({ key, isComposing }) => {
    if (isComposing || (key !== 'Enter' && key !== 'Escape')) return;
    input.closest<HTMLElement>('.stage-view')?.focus({ preventScroll: true });
  });
  return {
    parts: [make('label', {}, titlePart(subject), input)],
    refresh: () => setValue(input, String(read(subject))),
  };
}

function checkboxFace(subject: Subject): Face {
  const input = make('input', { type: 'checkbox' });
  input.addEventListener('input', () => write(subject, input.checked));
  return {
    parts: [make('label', {}, input, titlePart(subject))],
    refresh() {
      input.checked = toBoolean(read(subject));
    },
  };
}

function dropdownFace(subject: Subject, options: readonly string[]): Face {
  const select = make('select', { 'aria-label': subject.title }, ...options.map((text) => new Option(text, text)));
  select.addEventListener('input', () => write(subject, select.value));
  return {
    parts: [make('label', {}, titlePart(subject), select)],
    refresh() {
      const value = read(subject);
      const index = options.findIndex((option) => compare(option, value) === 0);
      // Setting it on every frame would disturb the open menu.
      if (index !== select.selectedIndex) select.selectedIndex = index;
    },
  };
}

function stepsFace(subject: Subject, steps: readonly string[]): Face {
  const name = valuePart();
  const input = rangeInput(subject, 1, Math.max(steps.length, 1), 1);
  const ticks = make('div', { 'data-part': 'ticks' }, ...steps.map(() => make('i')));
  return {
    parts: [titlePart(subject), name, input, ticks],
    refresh() {
      const step = clamp(Math.round(toNumber(read(subject))), 1, steps.length);
      const text = steps[step - 1] ?? '';
      setText(name, text);
      setValue(input, String(step));
      if (input.ariaValueText !== text) input.ariaValueText = text;
    },
  };
}

export function controlFace(subject: Subject, control: Control): Face {
  switch (control.style) {
    case 'label':
      return labelFace(subject, control);
    case 'bar':
      return barFace(subject, control.colour);
    case 'text-field':
      return textFieldFace(subject);
    case 'checkbox':
      return checkboxFace(subject);
    case 'dropdown':
      return dropdownFace(subject, control.options);
    case 'steps':
      return stepsFace(subject, control.steps);
  }
}
