import { Flag, Octagon } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button } from '../../ui/index.ts';
import { text } from './messages.ts';

export function RunButtons(props: { running?: boolean; onGo: () => void; onStop: () => void }): VNode {
  return (
    <>
      <Button class="go-button" tone="quiet" icon={Flag} data-running={props.running} onClick={props.onGo}>
        {text('go')}
      </Button>
      <Button class="stop-button" tone="quiet" icon={Octagon} onClick={props.onStop}>
        {text('stop')}
      </Button>
    </>
  );
}
