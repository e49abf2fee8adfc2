import type { Monitor, Value } from '../project/index.ts';
import { clamp, compare, toBoolean, toNumber } from './values.ts';

function sliderSetting({ sliderMin, sliderMax, isDiscrete }: Monitor, value: Value): number {
  const setting = clamp(toNumber(value), Math.min(sliderMin, sliderMax), Math.max(sliderMin, sliderMax));
  return isDiscrete ? Math.round(setting) : setting;
}

/** A step is chosen by its number or by its name. */
function stepSetting(steps: readonly string[], value: Value): number {
  const named = typeof value === 'string' ? steps.findIndex((step) => compare(step, value) === 0) : -1;
  return named >= 0 ? named + 1 : clamp(Math.round(toNumber(value)), 1, Math.max(steps.length, 1));
}

/** The nearest to `value` that a player could give the monitor's variable, or undefined if it takes no input. */
export function settingFor(monitor: Monitor, value: Value, current: Value): Value | undefined {
  const { control } = monitor;
  if (!control) return monitor.mode === 'slider' ? sliderSetting(monitor, value) : undefined;
  switch (control.style) {
    case 'text-field':
      return String(value);
    case 'checkbox':
      return toBoolean(value) ? 1 : 0;
    case 'dropdown':
      return control.options.find((option) => compare(option, value) === 0) ?? current;
    case 'steps':
      return stepSetting(control.steps, value);
    case 'label':
    case 'bar':
      return undefined;
  }
}
