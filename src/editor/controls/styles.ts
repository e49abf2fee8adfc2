import {
  BatteryMedium,
  ChevronDown,
  List,
  RectangleEllipsis,
  SlidersHorizontal,
  SquareCheck,
  Ruler,
  TextCursorInput,
  Type,
  Hash,
  type LucideIcon,
} from 'lucide-preact';
import type { Control, Monitor } from '../../project/index.ts';

/** One of our controls, or one of Scratch's own looks for a monitor. */
export type Style = Control['style'] | Monitor['mode'];

export const CONTROL_STYLES: readonly Style[] = ['text-field', 'checkbox', 'dropdown', 'steps', 'bar', 'label'];

export const styleIcons: Readonly<Record<Style, LucideIcon>> = {
  'text-field': TextCursorInput,
  checkbox: SquareCheck,
  dropdown: ChevronDown,
  steps: Ruler,
  bar: BatteryMedium,
  label: Type,
  default: RectangleEllipsis,
  large: Hash,
  slider: SlidersHorizontal,
  list: List,
};

export function styleOf(monitor: Monitor): Style {
  return monitor.control?.style ?? monitor.mode;
}

export function showsVariable(monitor: Monitor): boolean {
  return 'VARIABLE' in monitor.params;
}

export function stylesFor(monitor: Monitor): readonly Style[] {
  if (monitor.mode === 'list') return ['list'];
  return showsVariable(monitor) ? [...CONTROL_STYLES, 'default', 'large', 'slider'] : ['default', 'large'];
}
