import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Cell } from '../../classroom/index.ts';
import type { Evidence } from '../../grader/index.ts';
import { render, rubricWords } from '../../messages/index.ts';
import { readProject } from '../../project/index.ts';
import { GameView } from '../../replay/index.ts';
import type { Runtime } from '../../runtime/index.ts';
import type { ReturnedMarks } from '../../studio-protocol/index.ts';
import { Dialog, Loading, showDialog, useLoaded } from '../../ui/index.ts';
import { OutcomeMark, outcomeOf } from '../check/outcome.tsx';
import { loadToPlay, runtime } from '../state/live.ts';
import { ReceiptLines } from './hand-in.tsx';
import { text } from './messages.ts';
import { client, standing } from './session.ts';
import '../check/results.css';

export function showMarks(): Promise<void> {
  runtime.peek()?.stopAll();
  return showDialog((close) => <MarksDialog close={close} />);
}

function MarksDialog({ close }: { close: () => void }): VNode {
  const version = standing.value?.marks?.version;
  const { value: marks, error } = useLoaded(() => client.peek().ask<ReturnedMarks>('GET', 'me/marks'), [version]);
  return (
    <Dialog title={text('marks')} size="large" onClose={close}>
      {marks ? (
        <Marks marks={marks} />
      ) : version ? (
        <Loading error={error} />
      ) : (
        <p class="dialog-body">{text('marks-waiting')}</p>
      )}
    </Dialog>
  );
}

function Marks({ marks: { receipt, points, possible, comment, wholeMark, cells } }: { marks: ReturnedMarks }): VNode {
  const [shown, setShown] = useState<{ id: string; evidence?: Evidence }>();
  const load = async (): Promise<Runtime> => {
    const { project } = readProject(await client.peek().file(`me/hand-ins/${receipt.file}`));
    return loadToPlay(project, 'fast');
  };
  // A new object plays the same replay again.
  const watch = ({ id, evidence }: Cell): void => setShown({ id, evidence: evidence && { ...evidence } });
  return (
    <div class="dialog-body returned-marks">
      <div class="marks-list results">
        <p class="marks-total">{text('total', { points, possible })}</p>
        {wholeMark && <Decided reason={wholeMark.reason} />}
        {comment && (
          <section class="marks-comment">
            <h3>{text('comment')}</h3>
            <p>{comment}</p>
          </section>
        )}
        <ul>
          {cells.map((cell) => (
            <li
              key={cell.id}
              class="verdict"
              data-outcome={outcomeOf(cell.kind, cell)}
              data-picked={cell.id === shown?.id}
            >
              <button type="button" onClick={() => watch(cell)}>
                <Item cell={cell} />
              </button>
            </li>
          ))}
        </ul>
      </div>
      <div class="marks-game">
        <GameView file={receipt.file} load={load} show={shown?.evidence} onReplayClosed={() => setShown(undefined)} />
        {!shown?.evidence && <p>{text('pick-item')}</p>}
        <ReceiptLines receipt={receipt} />
      </div>
    </div>
  );
}

function Decided({ reason }: { reason: string }): VNode {
  return <em>{`${text('decided')} ${reason}`}</em>;
}

function Item({ cell }: { cell: Cell }): VNode {
  const { kind, title, message, override, points, possible } = cell;
  return (
    <>
      <OutcomeMark outcome={outcomeOf(kind, cell)} />
      <span class="verdict-words">
        <strong>{rubricWords(title)}</strong>
        <span class="verdict-sentence">{override ? <Decided reason={override.reason} /> : render(message)}</span>
      </span>
      {kind === 'scored' && <span class="verdict-points">{text('fraction', { points, possible })}</span>}
    </>
  );
}
