import { Award, CalendarClock, ListChecks, QrCode, Radio, Undo2, Users } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { gradedIn } from '../../classroom/index.ts';
import { Button, explain, Tabs } from '../../ui/index.ts';
import { ClassView } from '../class/class-view.tsx';
import { setUp } from '../class/set-up.tsx';
import { tabsOf, VIEWS } from '../class/views.ts';
import { confirm } from '../confirm.tsx';
import { text as general } from '../messages.ts';
import { tryTo } from '../try-to.ts';
import { askTime } from './ask-time.tsx';
import { HelpQueue } from './help-queue.tsx';
import { text } from './messages.ts';
import type { OpenStudio } from './open-studio.ts';
import { showLink, StudentLink } from './student-link.tsx';
import { StudentsView } from './students-view.tsx';
import './studio.css';

const HOUR_MS = 3_600_000;

type ViewName = keyof typeof VIEWS | 'live' | 'students';

export function StudioPage({ studio }: { studio: OpenStudio }): VNode {
  const [view, setView] = useState<ViewName>('live');
  const { students, isFull } = studio.roll.value;
  const marks = studio.handedIn.marks.value;
  const waiting = marks.rows.filter(({ status }) => status === 'waiting').length;
  const count = students.filter(({ receipts }) => receipts.length > 0).length;
  const tabs = [
    { id: 'live', label: text('live'), icon: Radio },
    { id: 'students', label: text('students', { count: students.length }), icon: Users },
    ...tabsOf(marks).map((tab) => (tab.id === 'class' ? { ...tab, label: text('handed-in', { count }) } : tab)),
  ] as const;
  return (
    <main class="class-page">
      <Heading studio={studio} />
      {studio.problem.value !== undefined && (
        <p class="notice" role="alert">
          {text('out-of-touch', { cause: explain(studio.problem.value) })}
        </p>
      )}
      {isFull && (
        <p class="notice" role="alert">
          {text('full')}
        </p>
      )}
      <div class="row">
        <Tabs label={general('views')} tabs={tabs} selected={view} onSelect={setView} />
        <span class="spacer" />
        {waiting > 0 && <span class="soft">{text('grading', { count: waiting })}</span>}
      </div>
      <HelpQueue studio={studio} />
      <View key={view} studio={studio} view={view} />
    </main>
  );
}

function View({ studio, view }: { studio: OpenStudio; view: ViewName }): VNode {
  if (view === 'students') return <StudentsView studio={studio} />;
  if (view !== 'live') {
    const Shared = VIEWS[view];
    return <Shared open={studio.handedIn} />;
  }
  if (studio.roll.value.students.length > 0) return <ClassView open={studio.live} />;
  return (
    <section class="card nobody-yet">
      <h2>{text('nobody-yet')}</h2>
      <StudentLink url={studio.studentUrl} />
    </section>
  );
}

async function moveDeadline(studio: OpenStudio): Promise<void> {
  const { due: initial, now } = studio.roll.peek();
  const due = await askTime({
    title: text('deadline'),
    // Accepting what is offered must not close the studio.
    initial: initial ?? now + HOUR_MS,
    now,
    remove: initial === undefined ? undefined : text('remove-deadline'),
  });
  if (due !== undefined) await studio.change({ due });
}

async function returnMarks(studio: OpenStudio): Promise<void> {
  const { rows } = studio.handedIn.marks.peek();
  const count = gradedIn(rows).filter(({ isFinal }) => isFinal).length;
  const waiting = rows.filter(({ attempt }) => attempt).length - count;
  const lines = [
    text('return-why'),
    text('return-count', { count }),
    ...(waiting > 0 ? [text('return-waiting', { count: waiting })] : []),
  ];
  if (await confirm(text('return'), text('return'), lines)) await studio.change({ isReturned: true });
}

function Heading({ studio }: { studio: OpenStudio }): VNode {
  const { due, now, isReturned } = studio.roll.value;
  return (
    <header class="row">
      <h1>
        {studio.assignment.title} <small class="soft">{text('studio')}</small>
      </h1>
      <span class="spacer" />
      <Button icon={QrCode} onClick={() => showLink(studio.studentUrl)}>
        {text('link')}
      </Button>
      <Button icon={ListChecks} onClick={() => setUp(studio.handedIn)}>
        {general('set-up-list')}
      </Button>
      <Button icon={CalendarClock} onClick={() => tryTo(() => moveDeadline(studio))}>
        {due === undefined ? text('no-due') : text(now > due ? 'closed' : 'due', { due })}
      </Button>
      {isReturned ? (
        <Button icon={Undo2} onClick={() => tryTo(() => studio.change({ isReturned: false }))}>
          {text('take-back')}
        </Button>
      ) : (
        <Button tone="primary" icon={Award} onClick={() => tryTo(() => returnMarks(studio))}>
          {text('return')}
        </Button>
      )}
    </header>
  );
}
