import type { VNode } from 'preact';
import { renderSVG } from 'uqr';
import { Dialog, showDialog } from '../../ui/index.ts';
import { text } from './messages.ts';

/** Large enough for the projector. */
export function StudentLink({ url }: { url: string }): VNode {
  const isLocal = /^(127\.|localhost$|\[::1\])/.test(new URL(url).hostname);
  return (
    <div class="student-link">
      <img src={`data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 2 }))}`} alt={text('link-code')} />
      <a href={url} target="_blank" rel="noreferrer">
        {url}
      </a>
      {isLocal && <p class="notice">{text('only-here')}</p>}
    </div>
  );
}

export function showLink(url: string): Promise<void> {
  return showDialog((close) => (
    <Dialog title={text('link-title')} size="large" onClose={close}>
      <div class="dialog-body">
        <StudentLink url={url} />
      </div>
    </Dialog>
  ));
}
