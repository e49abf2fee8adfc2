import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from '../../ui/index.ts';
import { BackpackPanel } from '../backpack/backpack-panel.tsx';
import { CodePanel } from '../code-view/code-panel.tsx';
import { DebuggerPanel } from '../debugger/debugger-panel.tsx';
import { FindPanel } from '../find/find-panel.tsx';
import { drawer, toggleDrawer } from '../state/drawer.ts';
import { text } from './messages.ts';

const PANELS = { find: FindPanel, backpack: BackpackPanel, debugger: DebuggerPanel, javascript: CodePanel };

export function ToolDrawer(): VNode | null {
  const tool = drawer.value;
  if (tool === 'palette' || tool === 'shut') return null;
  const Panel = PANELS[tool];
  return (
    <section class="tool-drawer" data-tool={tool} aria-label={text(tool)}>
      <header>
        <h2>{text(tool)}</h2>
        <IconButton icon={X} label={text('close')} onClick={() => toggleDrawer(tool)} />
      </header>
      <Panel />
    </section>
  );
}
