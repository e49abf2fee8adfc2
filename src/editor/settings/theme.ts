import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import { recall, remember } from '../../ui/index.ts';

export const THEMES = ['device', 'light', 'dark', 'contrast'] as const;
export type ThemeChoice = (typeof THEMES)[number];

function deviceSays(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const holds = signal(list.matches);
  list.addEventListener('change', () => (holds.value = list.matches));
  return holds;
}

const wantsDark = deviceSays('(prefers-color-scheme: dark)');
const wantsContrast = deviceSays('(prefers-contrast: more)');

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

export function startTheme(): void {
  effect(() => void (document.documentElement.dataset.theme = theme.value));
}
