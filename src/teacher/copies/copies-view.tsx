import type { VNode } from 'preact';
import { gradedIn, matchInWords, pairsIn, SAMPLE } from '../../classroom/index.ts';
import { text } from '../messages.ts';
import type { OpenClass } from '../state/open-class.ts';
import { compare } from './side-by-side.tsx';

export function CopiesView({ open }: { open: OpenClass }): VNode {
  const marks = open.marks.value;
  const pairs = pairsIn(marks);
  const coverOf = (file: string): string | undefined => {
    if (file === SAMPLE) return open.assignment.pictureUrl;
    const cover = gradedIn(marks.rows).find(({ attempt }) => attempt.file === file)?.cover;
    return cover && `data:image/png;base64,${cover}`;
  };
  return (
    <section class="card copies-view">
      {pairs.length === 0 ? <h2>{text('no-copies')}</h2> : <p class="soft">{text('copies-why')}</p>}
      <div class="row">
        {pairs.map(({ id, row, match }) => (
          <button key={id} type="button" class="copy-pair" onClick={() => compare(open, row, match)}>
            {[coverOf(row.attempt.file), coverOf(match.file)].map((url) => (url ? <img src={url} alt="" /> : <i />))}
            <b>{text('pair', { one: row.name, other: matchInWords(match, marks.rows) })}</b>
          </button>
        ))}
      </div>
    </section>
  );
}
