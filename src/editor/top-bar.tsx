import {
  ChevronDown,
  ClipboardCheck,
  Download,
  FilePlus,
  FolderOpen,
  Globe,
  History,
  Redo2,
  Settings,
  Undo2,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, CommitInput, IconButton, LanguageButton, Menu } from '../ui/index.ts';
import { goHome } from './address.ts';
import { chooseFile, openBlank } from './files/open.tsx';
import { exportGame, saveFile } from './files/save.ts';
import { text } from './messages.ts';
import { showSettings } from './settings/settings-dialog.tsx';
import { panel, togglePanel } from './state/panel.ts';
import { canRedo, canUndo, redo, undo } from './state/store.ts';
import { studioParts } from './state/studio.ts';
import { identity, renameProject } from './storage/autosave.ts';
import { choosePoint } from './storage/points-dialog.tsx';
import { SaveMark } from './storage/save-mark.tsx';

export function TopBar(): VNode {
  const StudioBar = studioParts.value?.Bar;
  const fileItems = [
    { label: text('new'), icon: FilePlus, run: openBlank },
    { label: text('open'), icon: FolderOpen, run: chooseFile },
    { label: text('save-file'), icon: Download, run: saveFile },
    { label: text('export'), icon: Globe, run: exportGame },
    { label: text('points'), icon: History, run: choosePoint },
  ];
  return (
    <header class="top-bar">
      <Button tone="quiet" class="brand" title={text('home')} aria-label={text('home')} onClick={goHome}>
        <img src="logo.svg" alt="" />
        <span>{text('blockstage')}</span>
      </Button>
      <Menu class="button quiet" items={fileItems}>
        {text('file')}
        <ChevronDown size={16} aria-hidden />
      </Menu>
      <IconButton icon={Undo2} label={text('undo')} disabled={!canUndo.value} onClick={undo} />
      <IconButton icon={Redo2} label={text('redo')} disabled={!canRedo.value} onClick={redo} />
      {StudioBar ? (
        <StudioBar />
      ) : (
        <>
          <CommitInput aria-label={text('name')} value={identity.value?.name ?? ''} onCommit={renameProject} />
          <SaveMark saveFile={saveFile} />
          <span class="spacer" />
        </>
      )}
      <LanguageButton isBrief />
      <IconButton icon={Settings} label={text('settings')} onClick={showSettings} />
      <Button tone="quiet" class="save-button" icon={Download} onClick={saveFile}>
        {text('save')}
      </Button>
      <Button
        tone="sunny"
        icon={ClipboardCheck}
        aria-expanded={panel.value === 'task'}
        onClick={() => togglePanel('task')}
      >
        {text('task')}
      </Button>
    </header>
  );
}
