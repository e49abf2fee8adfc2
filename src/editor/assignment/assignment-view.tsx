import { ChevronDown, Gamepad2, ListChecks, Printer, ScrollText, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { listAssignments, type Assignment } from '../../assignments/index.ts';
import { IconButton, Menu, Tabs } from '../../ui/index.ts';
import { CheckButton } from '../check/check-button.tsx';
import { check } from '../check/checking.ts';
import { Results } from '../check/results.tsx';
import { patch } from '../edits/sharing.ts';
import { togglePanel } from '../state/panel.ts';
import { edit, project } from '../state/store.ts';
import { message, text } from './messages.ts';
import { TaskSheet } from './task-sheet.tsx';

function choose({ id, title }: Assignment): void {
  edit(message('chose', { title }), (before) => patch(before, { assignment: id }));
}

function CloseButton(): VNode {
  return <IconButton icon={X} label={text('close')} onClick={() => togglePanel('task')} />;
}

function AssignmentPicker(): VNode {
  return (
    <>
      <header>
        <h2>{text('pick')}</h2>
        <CloseButton />
      </header>
      <div class="assignment-choices">
        {listAssignments().map((assignment) => (
          <button key={assignment.id} type="button" onClick={() => choose(assignment)}>
            <span class="home-picture">
              {assignment.pictureUrl ? <img src={assignment.pictureUrl} alt="" /> : <Gamepad2 size={40} aria-hidden />}
            </span>
            {assignment.title}
          </button>
        ))}
      </div>
    </>
  );
}

function Work({ assignment }: { assignment: Assignment }): VNode {
  const others = listAssignments().map((each) => ({ label: each.title, icon: Gamepad2, run: () => choose(each) }));
  const [view, setView] = useState<'task' | 'results'>(check.peek() ? 'results' : 'task');
  const views = [
    { id: 'task', label: text('task'), icon: ScrollText },
    { id: 'results', label: text('results'), icon: ListChecks },
  ] as const;
  return (
    <>
      <header>
        <Menu class="button quiet assignment-title" items={others}>
          <span class="clipped">{assignment.title}</span>
          <ChevronDown size={16} aria-hidden />
        </Menu>
        <span class="spacer" />
        <IconButton icon={Printer} label={text('print')} onClick={() => window.print()} />
        <CloseButton />
      </header>
      <TaskSheet assignment={assignment} hidden={view !== 'task'} />
      {view === 'results' && <Results />}
      <footer>
        <Tabs label={text('views')} tabs={views} selected={view} onSelect={setView} />
        <CheckButton assignment={assignment} onStart={() => setView('results')} />
      </footer>
    </>
  );
}

export function AssignmentView(): VNode {
  const assignment = listAssignments().find(({ id }) => id === project.value.assignment);
  return assignment ? <Work key={assignment.id} assignment={assignment} /> : <AssignmentPicker />;
}
