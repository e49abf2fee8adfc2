import { Compass } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, Dialog, showDialog, ThemeChoices } from '../../ui/index.ts';
import { startTour } from '../tour/tour.tsx';
import { text } from './messages.ts';
import './settings.css';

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
  return (
    <Dialog title={text('title')} size="medium" onClose={close}>
      <div class="dialog-body">
        <h3>{text('colours')}</h3>
        <ThemeChoices />
        <h3>{text('keys')}</h3>
        <dl class="key-list">
          {KEYS.map(([does, keys]) => (
            <div key={does}>
              <dt>{text(does)}</dt>
              <dd>
                {keys.split(' ').map((key) => (
                  <kbd key={key}>{text('key', { key })}</kbd>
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
