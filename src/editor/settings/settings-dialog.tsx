import { Compass, Contrast, Laptop, Moon, Sun } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, Choices, Dialog, showDialog } from '../../ui/index.ts';
import { startTour } from '../tour/tour.tsx';
import { text } from './messages.ts';
import { chooseTheme, themeChoice, THEMES } from './theme.ts';
import './settings.css';

const ICONS = { device: Laptop, light: Sun, dark: Moon, contrast: Contrast };

const KEYS = [
  ['go', 'Ctrl G'],
  ['stop', 'Ctrl .'],
  ['save', 'Ctrl S'],
  ['undo', 'Ctrl Z'],
  ['redo', 'Ctrl Y'],
  ['find', 'Ctrl F'],
  ['copy', 'Ctrl C X V'],
  ['add', 'Ctrl K'],
  ['blocks', 'Ctrl B'],
  ['look', '← ↑ ↓ →'],
  ['edit', 'Enter'],
  ['move', 'M'],
  ['menu', 'Ctrl Enter'],
  ['delete', 'Delete'],
] as const;

function SettingsDialog({ close }: { close: (wantsTour?: true) => void }): VNode {
  const themes = THEMES.map((value) => {
    const Icon = ICONS[value];
    return { value, content: [<Icon key="icon" aria-hidden />, text(value)] };
  });
  return (
    <Dialog title={text('title')} size="medium" onClose={close}>
      <div class="dialog-body">
        <h3>{text('colours')}</h3>
        <Choices label={text('colours')} options={themes} value={themeChoice.value} onChange={chooseTheme} />
        <h3>{text('keys')}</h3>
        <dl class="key-list">
          {KEYS.map(([does, keys]) => (
            <div key={does}>
              <dt>{text(does)}</dt>
              <dd>
                {keys.split(' ').map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
        <footer>
          <span class="soft spacer">{text('mac')}</span>
          <Button icon={Compass} onClick={() => close(true)}>
            {text('tour')}
          </Button>
        </footer>
      </div>
    </Dialog>
  );
}

export async function showSettings(): Promise<void> {
  if (await showDialog<true>((close) => <SettingsDialog close={close} />)) startTour();
}
