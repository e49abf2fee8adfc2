import type { VNode } from 'preact';
import { joined, matchInWords, SAMPLE, solutionsOf, type GradedRow, type Match } from '../../classroom/index.ts';
import { matchingScripts } from '../../grader/index.ts';
import { readProject, type Project } from '../../project/index.ts';
import { Dialog, Loading, showDialog, useLoaded } from '../../ui/index.ts';
import { text } from '../messages.ts';
import type { OpenClass } from '../state/open-class.ts';
import { linesOf, shapeOf, type Line } from './script-lines.ts';
import './copies.css';

interface ShownPair {
  readonly overlap: number;
  readonly sides: readonly { readonly sprite: string; readonly lines: readonly Line[] }[];
}

export function compare(open: OpenClass, row: GradedRow, match: Match): Promise<void> {
  return showDialog((close) => <SideBySide open={open} row={row} match={match} close={close} />);
}

async function pairsOf(open: OpenClass, file: string, match: Match): Promise<ShownPair[]> {
  const read = async (name: string): Promise<Project> => readProject(await open.bytesOf(name)).project;
  const other =
    match.file === SAMPLE
      ? (await solutionsOf(open.assignment))[open.task.samples.indexOf(match.print)]
      : await read(match.file);
  if (!other) return [];
  const own = await read(file);
  return matchingScripts(own, other, joined(open.task.starter, open.decisions.peek().demonstration)).map(
    ({ overlap, scripts }) => ({
      overlap,
      sides: scripts.map(({ target, blocks }) => ({ sprite: target.name, lines: linesOf(blocks) })),
    }),
  );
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
  const { value: pairs, error } = useLoaded(() => pairsOf(open, row.attempt.file, match), []);
  const [one, other] = [row.name, matchInWords(match, open.marks.peek().rows)];
  return (
    <Dialog title={text('pair', { one, other })} size="large" onClose={close}>
      <div class="dialog-body" tabIndex={0}>
        {!pairs && <Loading error={error} />}
        {pairs?.length === 0 && <p>{text('no-scripts')}</p>}
        {pairs?.map(({ overlap, sides }, index) => (
          <section key={index} class="script-pair">
            <h3>{text('overlap', { overlap })}</h3>
            {sides.map(({ sprite, lines }, side) => {
              const theirs = new Set(sides[1 - side]?.lines.map(shapeOf));
              return (
                <figure key={side}>
                  <figcaption>
                    <b>{side === 0 ? one : other}</b> · {sprite}
                  </figcaption>
                  {lines.map((line, at) => (
                    <p key={at} style={{ '--depth': line.depth }}>
                      {theirs.has(shapeOf(line)) ? <mark>{line.words}</mark> : line.words}
                    </p>
                  ))}
                </figure>
              );
            })}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
