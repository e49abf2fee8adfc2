import { Download, Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  classListOf,
  fillGradebook,
  likelyColumn,
  noColumn,
  readGradebook,
  type Filled,
  type Gradebook,
} from '../../classroom/index.ts';
import { Button, download, explain, Labelled, stemOf, toast } from '../../ui/index.ts';
import { withPicked } from '../try-to.ts';
import { text } from '../messages.ts';
import type { OpenClass } from '../state/open-class.ts';

interface Chosen {
  readonly name: string;
  readonly book: Gradebook;
  readonly column?: number;
}

/** It outlasts a visit to another tab, where the teacher mends what it reports. */
const chosenFor = new WeakMap<OpenClass, Chosen | undefined>();

export function GradebookCard({ open }: { open: OpenClass }): VNode {
  const [chosen, show] = useState(chosenFor.get(open));
  const setChosen = (next: Chosen | undefined): void => {
    chosenFor.set(open, next);
    show(next);
  };
  const read = (bytes: Uint8Array, name: string): void => {
    const book = readGradebook(bytes);
    if (book.columns.length === 0) throw noColumn(book);
    const before = open.decisions.value.classList;
    const undo = (): void => {
      open.decide((now) => ({ ...now, classList: before }));
      setChosen(undefined);
    };
    open.decide((now) => ({ ...now, classList: classListOf(book) }));
    toast(text('list-replaced'), { label: text('undo-short'), run: undo });
    setChosen({ name, book, column: likelyColumn(book, open.assignment.title) ?? likelyColumn(book, open.task.title) });
  };
  return (
    <section class="card">
      <h2>{text('gradebook')}</h2>
      <p class="soft">{text('gradebook-why')}</p>
      <Button tone={chosen ? 'plain' : 'primary'} icon={Upload} onClick={() => withPicked(read)}>
        {text('choose-gradebook')}
      </Button>
      {chosen && (
        <Labelled label={text('column')}>
          <select
            class="input"
            value={chosen.column ?? ''}
            onChange={(event) => setChosen({ ...chosen, column: Number(event.currentTarget.value) })}
          >
            <option value="" disabled />
            {chosen.book.columns.map((column) => (
              <option key={column} value={column}>
                {chosen.book.header[column]}
              </option>
            ))}
          </select>
        </Labelled>
      )}
      {chosen?.column !== undefined && <Result {...chosen} column={chosen.column} open={open} />}
    </section>
  );
}

function Result({ name, book, column, open }: Required<Chosen> & { open: OpenClass }): VNode {
  let filled: Filled;
  try {
    filled = fillGradebook(book, column, open.marks.value);
  } catch (error) {
    return (
      <p class="notice" role="alert">
        {explain(error)}
      </p>
    );
  }
  const reasons = (['unmatched', 'notFinal', 'notGraded', 'missing', 'excused'] as const).filter(
    (why) => filled[why].length > 0,
  );
  return (
    <>
      <Button tone="primary" icon={Download} onClick={() => download(filled.csv, `${stemOf(name)}-filled`, 'csv')}>
        {text('download-gradebook', { count: filled.count })}
      </Button>
      {reasons.map((why) => (
        <p key={why} class="notice">
          <b>{text(why === 'unmatched' && open.studio ? 'book-misnamed' : `book-${why}`)}:</b> {filled[why].join('; ')}
        </p>
      ))}
    </>
  );
}
