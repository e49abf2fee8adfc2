import { computed, effect, signal, type Signal } from '@preact/signals';
import { recall, remember } from './preferences.ts';

export const THEMES = ['device', 'light', 'dark', 'contrast'] as const;
type ThemeChoice = (typeof THEMES)[number];

const wantsDark = signal(false);
const wantsContrast = signal(false);

export const themeChoice = signal(THEMES.find((each) => each === recall('theme')) ?? 'device');

export const theme = computed(() => {
  if (themeChoice.value !== 'device') return themeChoice.value;
  if (wantsContrast.value) return 'contrast';
  return wantsDark.value ? 'dark' : 'light';
});

export function chooseTheme(choice: ThemeChoice): void {
  themeChoice.value = choice;
  remember('theme', choice);
}

function followDevice(query: string, holds: Signal<boolean>): void {
  const list = matchMedia(query);
  holds.value = list.matches;
  list.addEventListener('change', () => (holds.value = list.matches));
}

export function startTheme(): void {
  followDevice('(prefers-color-scheme: dark)', wantsDark);
  followDevice('(prefers-contrast: more)', wantsContrast);
  effect(() => void (document.documentElement.dataset.theme = theme.value));
}
