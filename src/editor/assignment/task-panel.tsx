import type { VNode } from 'preact';
import { Loading, useLoaded } from '../../ui/index.ts';
import { text } from './messages.ts';
import './assignment.css';

/** What it holds is loaded when it is first opened. */
export function TaskPanel(): VNode {
  const { value, error } = useLoaded(async () => {
    await (await import('../../shelf/index.ts')).loadShelf();
    return import('./assignment-view.tsx');
  }, []);
  return (
    <section class="task-panel card" aria-label={text('panel')}>
      {value ? <value.AssignmentView /> : <Loading error={error} />}
    </section>
  );
}
