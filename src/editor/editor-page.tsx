import { Blocks, Image, Shirt, Volume2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Tabs } from '../ui/index.ts';
import { AssetsTab } from './assets/assets-tab.tsx';
import { CostumePicture } from './assets/costume-picture.tsx';
import { TaskPanel } from './assignment/task-panel.tsx';
import { ControlsPanel } from './controls/controls-panel.tsx';
import { text } from './messages.ts';
import { listenForShortcuts } from './shortcuts.ts';
import { SpriteDetails } from './sprites/sprite-details.tsx';
import { SpriteList } from './sprites/sprite-list.tsx';
import { StagePane } from './stage/stage-pane.tsx';
import { fullScreen, smallStage } from './stage/view.ts';
import { selectedFace } from './state/faces.ts';
import { panel } from './state/panel.ts';
import { goTo, tab } from './state/store.ts';
import { ToolButtons } from './tools/tool-buttons.tsx';
import { TopBar } from './top-bar.tsx';
import { Tour } from './tour/tour.tsx';
import { CodeTab } from './workspace/code-tab.tsx';
import './editor-page.css';

const BADGE_SIZE = 32;

function WorkArea(): VNode {
  const selected = selectedFace.value;
  const isStage = selected.kind === 'stage';
  const tabs = [
    { id: 'code', label: text('code'), icon: Blocks },
    { id: 'costumes', label: text(isStage ? 'backdrops' : 'costumes'), icon: isStage ? Image : Shirt },
    { id: 'sounds', label: text('sounds'), icon: Volume2 },
  ] as const;
  return (
    <main class="work-area card" inert={fullScreen.value}>
      <header>
        <Tabs label={text('tabs')} tabs={tabs} selected={tab.value} onSelect={(id) => goTo({ tab: id })} />
        {tab.value === 'code' && <ToolButtons />}
        <h1>
          <span class="clipped">{isStage ? text('stage') : selected.name}</span>
          <CostumePicture
            costume={selected.costumes[selected.currentCostume] ?? selected.costumes[0]!}
            size={BADGE_SIZE}
          />
        </h1>
      </header>
      <div class="work-tabs">
        <CodeTab hidden={tab.value !== 'code'} />
        {tab.value !== 'code' && <AssetsTab key={`${selected.id} ${tab.value}`} kind={tab.value} />}
      </div>
    </main>
  );
}

export function EditorPage(): VNode {
  useEffect(listenForShortcuts, []);
  return (
    <div class="editor-page" data-small-stage={smallStage.value} data-panel={panel.value}>
      <TopBar />
      <WorkArea />
      <div class="side" data-panel={panel.value}>
        <StagePane />
        {panel.value === 'controls' ? <ControlsPanel /> : [<SpriteDetails key="details" />, <SpriteList key="list" />]}
        {panel.value === 'task' && <TaskPanel />}
      </div>
      <Tour />
    </div>
  );
}
