import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { awaitsTeacher, gradedIn, withOverride, type Cell, type GradedRow, type Marks } from '../../classroom/index.ts';
import { Button, Tick, toast } from '../../ui/index.ts';
import { text } from '../messages.ts';
import type { OpenClass } from '../state/open-class.ts';
import { Inspector } from './inspector.tsx';

interface Entry {
  readonly id: string;
  readonly row: GradedRow;
  readonly cell: Cell;
}

/** Item by item, so that a teacher judges the same thing many times in a row. */
export function queueOf({ task, rows }: Marks, what: 'review' | 'taste'): Entry[] {
  return task.items.flatMap(({ isTaste }, index) =>
    gradedIn(rows).flatMap((row) => {
      const cell = row.cells[index];
      // Once the teacher has set the mark itself, no item changes it.
      if (!cell || row.wholeMark) return [];
      const isIn = what === 'review' ? awaitsTeacher(cell) : isTaste && cell.verdict === 'pass' && !cell.override;
      return isIn ? { id: `${cell.id} ${row.key}`, row, cell } : [];
    }),
  );
}

export function ReviewQueue({ open }: { open: OpenClass }): VNode {
  const [withTaste, setWithTaste] = useState(false);
  const [held, setHeld] = useState<string>();
  const section = useRef<HTMLElement>(null);
  // After a click on its tab, the arrows are the queue's. Whoever came by the arrows can go on to the next tab.
  useLayoutEffect(() => {
    if (!document.activeElement?.matches(':focus-visible')) section.current?.focus({ preventScroll: true });
  }, []);
  const taste = queueOf(open.marks.value, 'taste');
  const queue = [...queueOf(open.marks.value, 'review'), ...(withTaste ? taste : [])];
  const place = Math.max(
    0,
    queue.findIndex(({ id }) => id === held),
  );
  const entry = queue[place];
  // Results that are still coming in must not slip under the teacher's next key.
  if (entry && entry.id !== held) setHeld(entry.id);
  const move = (by: number): void => setHeld(queue.at((place + by) % queue.length)?.id);
  const decided = ({ id, row, cell }: Entry, verdict: 'pass' | 'fail'): void => {
    const undo = (): void => {
      open.decide((now) => withOverride(now, cell.override ?? row.subject, cell.id, cell.override));
      setHeld(id);
    };
    const words = text(verdict === 'pass' ? 'accept' : 'refuse');
    toast(text('decided', { student: row.name, verdict: words }), { label: text('undo-short'), run: undo });
    move(1);
  };
  return (
    <section ref={section} tabIndex={-1} class="card review-queue">
      <header class="row">
        <h2 aria-live="polite">{entry ? entry.row.name : text('queue-empty')}</h2>
        <span class="spacer" />
        <Tick label={text('with-taste', { count: taste.length })} checked={withTaste} onChange={setWithTaste} />
        {entry && (
          <>
            <Button onClick={() => move(-1)}>
              <kbd>←</kbd> {text('previous')}
            </Button>
            {text('place', { place: place + 1, count: queue.length })}
            <Button onClick={() => move(1)}>
              {text('next')} <kbd>→</kbd>
            </Button>
          </>
        )}
      </header>
      {entry && (
        <Inspector
          open={open}
          row={entry.row}
          cell={entry.cell}
          keys={{ arrowleft: () => move(-1), arrowright: () => move(1) }}
          onDecided={(verdict) => decided(entry, verdict)}
        />
      )}
    </section>
  );
}
