import { Contrast, Laptop, Moon, Sun, SunMoon } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from './button.tsx';
import { Dialog, showDialog } from './dialog.tsx';
import { Choices } from './fields.tsx';
import { text } from './messages.ts';
import { chooseTheme, themeChoice, THEMES } from './theme.ts';

const ICONS = { device: Laptop, light: Sun, dark: Moon, contrast: Contrast };

export function ThemeChoices(): VNode {
  const themes = THEMES.map((value) => {
    const Icon = ICONS[value];
    return { value, content: [<Icon key="icon" aria-hidden />, text(value)] };
  });
  return <Choices label={text('colours')} options={themes} value={themeChoice.value} onChange={chooseTheme} />;
}

/** For a page that has no other settings. */
export function ThemeButton(): VNode {
  const choose = (): Promise<void> =>
    showDialog((close) => (
      <Dialog title={text('colours')} size="medium" onClose={close}>
        <div class="dialog-body">
          <ThemeChoices />
        </div>
      </Dialog>
    ));
  return <IconButton class="theme-button" icon={SunMoon} label={text('colours')} onClick={choose} />;
}
