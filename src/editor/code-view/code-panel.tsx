import type { VNode } from 'preact';
import { highlight } from 'sugar-high';
import { wording } from '../../ui/index.ts';
import { reveal } from '../state/reveal.ts';
import { project, target } from '../state/store.ts';
import { javascriptOf } from './javascript.ts';
import { message } from './messages.ts';
import './code-view.css';

const text = wording(message);

function CodeLine({ code, blockId }: { code: string; blockId?: string }): VNode {
  const indent = code.length - code.trimStart().length;
  return (
    <div
      style={{ '--indent': indent }}
      data-has-block={blockId !== undefined}
      onClick={() => blockId !== undefined && reveal(target.peek().id, blockId)}
      // The highlighter escapes what it is given.
      dangerouslySetInnerHTML={{ __html: highlight(code) }}
    />
  );
}

export function CodePanel(): VNode {
  return (
    <div class="tool-body" tabIndex={0} role="group" aria-label={text('code')}>
      <p class="soft">{text('about')}</p>
      <code class="javascript">
        {javascriptOf(project.value, target.value).map((line, index) => (
          <CodeLine key={index} {...line} />
        ))}
      </code>
    </div>
  );
}
