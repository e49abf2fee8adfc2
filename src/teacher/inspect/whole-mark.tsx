import { Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { WHOLE_MARK, withOverride, type GradedRow } from '../../classroom/index.ts';
import { Button } from '../../ui/index.ts';
import { text } from '../messages.ts';
import type { OpenClass } from '../state/open-class.ts';
import { PointsField } from './points-field.tsx';

/** Sets a mark in place of the items' sum, as for late work or for effort that no item sees. */
export function WholeMark({ open, row }: { open: OpenClass; row: GradedRow }): VNode {
  const { wholeMark, subject, points } = row;
  const possible = open.task.points;
  const change = (to?: { points: number; reason: string }): void =>
    open.decide((now) => withOverride(now, subject, WHOLE_MARK, to && { ...to, verdict: 'pass' }));
  const reason = wholeMark?.reason ?? '';
  return (
    <div class="row whole-mark">
      <PointsField
        label={text('whole-mark', { possible })}
        points={points}
        possible={possible}
        onCommit={(given) => change({ points: given, reason })}
      />
      {wholeMark && (
        <>
          <input
            class="input spacer"
            aria-label={text('whole-mark-reason')}
            placeholder={text('whole-mark-reason')}
            defaultValue={reason}
            onInput={(event) => change({ points, reason: event.currentTarget.value.trim() })}
          />
          {wholeMark.isStale && (
            <>
              <span class="tag">{text('file-changed')}</span>
              <Button onClick={() => change({ points, reason })}>{text('keep')}</Button>
            </>
          )}
          <Button icon={Undo2} onClick={() => change()}>
            {text('items-sum', { points: wholeMark.sum })}
          </Button>
        </>
      )}
    </div>
  );
}
