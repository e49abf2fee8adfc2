import { useComputed } from '@preact/signals';
import { Equal, PanelLeftClose, PanelLeftOpen, Sparkles, ZoomIn, ZoomOut } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { categories, shownCategory } from '../../../blocks/index.ts';
import { IconButton, SearchBox } from '../../ui/index.ts';
import { drawer, toggleDrawer } from '../state/drawer.ts';
import { nextTask } from '../state/spare-time.ts';
import { target } from '../state/store.ts';
import { ToolDrawer } from '../tools/tool-drawer.tsx';
import { loadLocale } from './locale.ts';
import { text } from './messages.ts';
import type { Palette } from './palette.ts';
import { BLOCK_FONT } from './theme.ts';
import { openWorkspace, Workspace } from './workspace.ts';
import './workspace.css';
import './fields/pickers.css';

function Categories({ workspace }: { workspace: Workspace | undefined }): VNode {
  return (
    <nav class="categories" aria-label={text('categories')}>
      {categories.map((category) => (
        <button
          key={category.id}
          type="button"
          aria-current={workspace?.palette.current.value === category}
          style={{ '--face': category.colours[0], '--edge': category.colours[2] }}
          onClick={({ detail }) => {
            workspace?.palette.jumpTo(category);
            // A click that counts no presses came from the keyboard.
            if (detail === 0) workspace?.palette.focusFirst();
          }}
        >
          {shownCategory(category)}
        </button>
      ))}
    </nav>
  );
}

/** Enter picks up the first block that is found, for the arrow keys to place. */
function PaletteSearch({ palette }: { palette: Palette }): VNode {
  const press = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    const first = palette.focusFirst();
    if (event.key === 'Enter') first?.performAction(event);
  };
  return (
    <div class="palette-search">
      <SearchBox
        label={text('search')}
        value={palette.query.value}
        onSearch={(typed) => (palette.query.value = typed)}
        onKeyDown={press}
      />
    </div>
  );
}

function Overlays({ workspace }: { workspace: Workspace }): VNode {
  const isEmpty = useComputed(() => target.value.scripts.length + target.value.comments.length === 0).value;
  const report = workspace.report.value;
  const isShut = drawer.value === 'shut';
  return (
    <>
      {isEmpty && drawer.value === 'palette' && <p class="workspace-hint">{text('empty')}</p>}
      <p class="keys-hint">{text('keys')}</p>
      <div class="workspace-tools card">
        <IconButton
          icon={isShut ? PanelLeftOpen : PanelLeftClose}
          label={text(isShut ? 'show-palette' : 'hide-palette')}
          onClick={() => toggleDrawer('shut')}
        />
        <IconButton icon={Sparkles} label={text('clean-up')} onClick={() => workspace.binding.cleanUp()} />
        <IconButton icon={ZoomOut} label={text('zoom-out')} onClick={() => workspace.zoom(-1)} />
        <IconButton icon={Equal} label={text('zoom-reset')} onClick={() => workspace.zoom(0)} />
        <IconButton icon={ZoomIn} label={text('zoom-in')} onClick={() => workspace.zoom(1)} />
      </div>
      {report && (
        <output class="report" style={{ left: `${report.x}px`, top: `${report.y}px` }}>
          <span>{report.value}</span>
        </output>
      )}
    </>
  );
}

/** It stays on the page behind the other tabs, since Blockly cannot measure what is not laid out. */
export function CodeTab({ hidden }: { hidden: boolean }): VNode {
  const container = useRef<HTMLDivElement>(null);
  const workspace = openWorkspace.value;
  useEffect(() => {
    let made: Workspace | undefined;
    const start = (): void => {
      if (container.current) openWorkspace.value = made = new Workspace(container.current);
    };
    // A block is measured once, so its font must be there first. The stage starts in the task between.
    const font = document.fonts.load(`${BLOCK_FONT.weight} 1em ${BLOCK_FONT.family}`);
    void Promise.allSettled([font, loadLocale(), nextTask()]).then(start);
    return () => {
      openWorkspace.value = undefined;
      made?.dispose();
    };
  }, []);
  useEffect(() => {
    if (!workspace) return undefined;
    if (hidden) workspace.hidePopups();
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown', 'wheel']) {
      document.addEventListener(type, () => (workspace.report.value = undefined), {
        signal: listening.signal,
        capture: true,
      });
    }
    return () => listening.abort();
  }, [workspace, hidden]);

  const isBusy = !workspace || workspace.binding.isDrawing.value;
  return (
    <div class="code-tab" role="tabpanel" aria-label={text('code')} aria-busy={isBusy} inert={hidden}>
      {drawer.value === 'palette' && <Categories workspace={workspace} />}
      {drawer.value === 'palette' && workspace && <PaletteSearch palette={workspace.palette} />}
      <ToolDrawer />
      <div ref={container} class="workspace" />
      {workspace && <Overlays workspace={workspace} />}
    </div>
  );
}
