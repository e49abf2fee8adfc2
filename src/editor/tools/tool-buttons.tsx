import { Backpack, Braces, Bug, TextSearch } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../ui/index.ts';
import { BACKPACK } from '../backpack/backpack.ts';
import { drawer, toggleDrawer, type Tool } from '../state/drawer.ts';
import { text } from './messages.ts';
import './tools.css';

const ICONS = { find: TextSearch, backpack: Backpack, debugger: Bug, javascript: Braces };

export function ToolButtons(): VNode {
  return (
    <div class="tool-buttons" role="group" aria-label={text('tools')}>
      {(Object.keys(ICONS) as Tool[]).map((tool) => (
        <Button
          key={tool}
          tone="quiet"
          icon={ICONS[tool]}
          title={text(tool)}
          aria-label={text(tool)}
          aria-pressed={drawer.value === tool}
          data-takes-blocks={tool === 'backpack' ? BACKPACK : undefined}
          onClick={() => toggleDrawer(tool)}
        >
          <span>{text(tool)}</span>
        </Button>
      ))}
    </div>
  );
}
