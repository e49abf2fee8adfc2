import type { VNode } from 'preact';
import { matchInWords, ScriptMatcher, type GradedRow, type Match } from '../../classroom/index.ts';
import { Dialog, Loading, showDialog, useLoaded } from '../../ui/index.ts';
import { text } from '../messages.ts';
import { programsOf, type OpenClass } from '../state/open-class.ts';
import './copies.css';

export function compare(open: OpenClass, row: GradedRow, match: Match): Promise<void> {
  return showDialog((close) => <SideBySide open={open} row={row} match={match} close={close} />);
}

function SideBySide({
  open,
  row,
  match,
  close,
}: {
  open: OpenClass;
  row: GradedRow;
  match: Match;
  close: () => void;
}): VNode {
  const { value: pairs, error } = useLoaded(
    () => new ScriptMatcher(open.task, programsOf(open)).scriptsOf(row, match),
    [],
  );
  const [one, other] = [row.name, matchInWords(match, open.marks.peek().rows)];
  return (
    <Dialog title={text('pair', { one, other })} size="large" onClose={close}>
      <div class="dialog-body" tabIndex={0}>
        {!pairs && <Loading error={error} />}
        {pairs?.length === 0 && <p>{text('no-scripts')}</p>}
        {pairs?.map(({ overlap, sides }, index) => (
          <section key={index} class="script-pair">
            <h3>{text('overlap', { overlap })}</h3>
            {sides.map(({ sprite, lines }, side) => (
              <figure key={side}>
                <figcaption>
                  <b>{side === 0 ? one : other}</b> · {sprite}
                </figcaption>
                {lines.map((line, at) => (
                  <p key={at} style={{ '--depth': line.depth }}>
                    {line.isShared ? <mark>{line.words}</mark> : line.words}
                  </p>
                ))}
              </figure>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
