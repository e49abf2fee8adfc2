import { Lightbulb, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Report } from '../../grader/index.ts';
import { render } from '../../messages/index.ts';
import { Button } from '../../ui/index.ts';
import { text } from './messages.ts';
import { pick, picked } from './pointing.ts';

export function Tips({ report: { advice, warnings } }: { report: Report }): VNode | null {
  if (advice.length + warnings.length === 0) return null;
  return (
    <section aria-label={text('advice')}>
      <h3>
        {text('advice')} <span>{text('advice-note')}</span>
      </h3>
      <ul>
        {advice.map(({ message, blocks }, index) => (
          <li key={index} class="tip" data-picked={picked.value === `tip ${index}`}>
            <Lightbulb size={18} aria-hidden />
            <p>{render(message)}</p>
            <Button onClick={() => pick(`tip ${index}`, blocks)}>{text('show-me')}</Button>
          </li>
        ))}
        {warnings.map(render).map((warning) => (
          <li key={warning} class="tip">
            <TriangleAlert size={18} aria-hidden />
            <p>{warning}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
