import { CalendarClock, FilePlus, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Tabs } from '../../ui/index.ts';
import { text } from '../messages.ts';
import { pickWork, takesWork, type Receiver } from '../start/picking.ts';
import type { LocalClass } from '../state/local-class.ts';
import { unsaved } from '../state/storage.ts';
import { addFiles } from './add-files.tsx';
import { setUp } from './set-up.tsx';
import { tabsOf, VIEWS } from './views.ts';

export function ClassPage({ open }: { open: LocalClass }): VNode {
  const [view, setView] = useState<keyof typeof VIEWS>('class');
  const marks = open.marks.value;
  const View = VIEWS[view];
  const add: Receiver = (files) => addFiles(open, files);
  return (
    <main
      class="class-page"
      aria-busy={open.progress.value !== undefined}
      data-saved={unsaved.value === 0}
      {...takesWork(add)}
    >
      <header class="row">
        <h1>
          {open.assignment.title} <small class="soft">{open.card.name}</small>
        </h1>
        <span class="spacer" />
        <Button icon={FilePlus} onClick={() => pickWork('files', add)}>
          {text('add-files')}
        </Button>
        <Button icon={CalendarClock} onClick={() => setUp(open)}>
          {text('set-up')}
        </Button>
        <Button icon={RotateCcw} disabled={open.progress.value?.doing === 'reading'} onClick={() => open.regrade()}>
          {text('regrade')}
        </Button>
      </header>
      <div class="row">
        <Tabs label={text('views')} tabs={tabsOf(marks)} selected={view} onSelect={setView} />
        <span class="spacer" />
        <Progress open={open} />
      </div>
      <View open={open} />
    </main>
  );
}

function Progress({ open }: { open: LocalClass }): VNode | null {
  const progress = open.progress.value;
  const waiting = open.marks.value.rows.filter(({ status }) => status === 'waiting').length;
  if (progress) {
    const { doing, done, count } = progress;
    return (
      <>
        <label class="row">
          {text(doing, { done, count })}
          <progress value={done} max={count} />
        </label>
        <Button onClick={() => open.cancel()}>{text('cancel')}</Button>
      </>
    );
  }
  if (waiting === 0) return null;
  return (
    <>
      {text('stopped', { count: waiting })}
      <Button tone="primary" onClick={() => open.grade()}>
        {text('resume')}
      </Button>
    </>
  );
}
