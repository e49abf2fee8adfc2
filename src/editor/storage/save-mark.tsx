import { Check, Ellipsis, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../ui/index.ts';
import { saveState } from './autosave.ts';
import { text } from './messages.ts';

/**
 * Says whether the work is in the browser's storage, and offers the file when it cannot be. Nothing in it spins, since
 * that would have the whole page drawn again and again after each edit.
 */
export function SaveMark({ saveFile }: { saveFile: () => unknown }): VNode {
  const state = saveState.value;
  return (
    <span class="save-mark" data-state={state}>
      {state === 'saved' && [<Check key="icon" size={16} aria-hidden />, text('saved')]}
      {state === 'saving' && [<Ellipsis key="icon" size={16} aria-hidden />, text('saving')]}
      {state === 'failed' && (
        <span role="alert">
          <Button tone="danger" icon={TriangleAlert} title={text('failed')} onClick={saveFile}>
            {text('not-saved')}
          </Button>
        </span>
      )}
    </span>
  );
}
