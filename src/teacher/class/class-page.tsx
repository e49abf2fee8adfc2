import { CalendarClock, Copy, Download, Eye, FilePlus, RotateCcw, Table } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, explain, Tabs } from '../../ui/index.ts';
import { CopiesView, pairsIn } from '../copies/copies-view.tsx';
import { queueOf, ReviewQueue } from '../inspect/review-queue.tsx';
import { text } from '../messages.ts';
import { ExportView } from '../out/export-view.tsx';
import { pickWork, takesWork, type Receiver } from '../start/picking.ts';
import type { OpenClass } from '../state/open-class.ts';
import { storageError } from '../state/storage.ts';
import { ClassView } from './class-view.tsx';
import { setUp } from './set-up.tsx';
import './class.css';

const VIEWS = { class: ClassView, review: ReviewQueue, copies: CopiesView, export: ExportView };

export function ClassPage({ open }: { open: OpenClass }): VNode {
  const [view, setView] = useState<keyof typeof VIEWS>('class');
  const marks = open.marks.value;
  const View = VIEWS[view];
  const add: Receiver = (files) => open.add(files);
  const tabs = [
    { id: 'class', label: text('class'), icon: Table },
    { id: 'review', label: text('review', { count: queueOf(marks, 'review').length }), icon: Eye },
    { id: 'copies', label: text('copies', { count: pairsIn(marks).length }), icon: Copy },
    { id: 'export', label: text('export'), icon: Download },
  ] as const;
  return (
    <main class="class-page" aria-busy={open.progress.value !== undefined} {...takesWork(add)}>
      <header class="row">
        <h1>
          {open.task.title} <small class="soft">{open.card.name}</small>
        </h1>
        <span class="spacer" />
        <Button icon={FilePlus} onClick={() => pickWork('files', add)}>
          {text('add-files')}
        </Button>
        <Button icon={CalendarClock} onClick={() => setUp(open)}>
          {text('set-up')}
        </Button>
        <Button icon={RotateCcw} onClick={() => open.regrade()}>
          {text('regrade')}
        </Button>
      </header>
      {storageError.value !== undefined && (
        <p class="notice" role="alert">
          {text('not-kept', { cause: explain(storageError.value) })}
        </p>
      )}
      <div class="row">
        <Tabs label={text('views')} tabs={tabs} selected={view} onSelect={setView} />
        <span class="spacer" />
        <Progress open={open} />
      </div>
      <View open={open} />
    </main>
  );
}

function Progress({ open }: { open: OpenClass }): VNode | null {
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
