import { Download, Save, Upload } from 'lucide-preact';
import type { VNode } from 'preact';
import {
  classFiles,
  COPIES_FILE,
  copiesPage,
  feedbackFiles,
  gradesTable,
  parseDecisions,
  reportPage,
  type Marks,
} from '../../classroom/index.ts';
import { decodeText, writeZip } from '../../project/index.ts';
import { Button, download, toast } from '../../ui/index.ts';
import { tryTo, withPicked } from '../try-to.ts';
import { text } from '../messages.ts';
import { programsOf, type OpenClass } from '../state/open-class.ts';
import { GradebookCard } from './gradebook-card.tsx';
import { GradescopeCard } from './gradescope-card.tsx';
import './export.css';

function zipOf(files: ReadonlyMap<string, string>): Uint8Array {
  return writeZip(new Map([...files].map(([name, contents]) => [name, new TextEncoder().encode(contents)])));
}

async function saveEverything(marks: Marks, open: OpenClass): Promise<void> {
  const files = classFiles(marks, navigator.language).set(COPIES_FILE, await copiesPage(marks, programsOf(open)));
  download(zipOf(files), `${marks.task.id}-grades`, 'zip');
}

const DOWNLOADS = [
  { label: 'grades-csv', save: (marks: Marks) => download(gradesTable(marks, navigator.language), 'grades', 'csv') },
  { label: 'report', save: (marks: Marks) => download(reportPage(marks), `${marks.task.id}-report`, 'html') },
  {
    label: 'feedback',
    save: (marks: Marks) => download(zipOf(feedbackFiles(marks)), `${marks.task.id}-feedback`, 'zip'),
  },
  { label: 'everything', save: saveEverything },
] as const;

export function ExportView({ open }: { open: OpenClass }): VNode {
  const marks = open.marks.value;
  const count = marks.rows.filter((row) => (row.status === 'graded' ? !row.isFinal : row.status === 'waiting')).length;
  const save = (): void =>
    download(`${JSON.stringify(open.decisions.value, undefined, 2)}\n`, `${open.task.id}-changes`, 'json');
  const load = (bytes: Uint8Array): void => {
    const [before, loaded] = [open.decisions.value, parseDecisions(decodeText(bytes), open.task.id)];
    open.decide(() => loaded);
    toast(text('loaded'), { label: text('undo-short'), run: () => open.decide(() => before) });
  };
  return (
    <div class="export-view">
      {count > 0 && <p class="notice">{text('not-final', { count })}</p>}
      <GradebookCard open={open} />
      <section class="card">
        <h2>{text('downloads')}</h2>
        {DOWNLOADS.map((each) => (
          <div key={each.label}>
            <Button icon={Download} onClick={() => tryTo(() => each.save(marks, open))}>
              {text(each.label)}
            </Button>
            <p class="soft">{text(`${each.label}-why`)}</p>
          </div>
        ))}
      </section>
      <section class="card">
        <h2>{text('changes')}</h2>
        <p class="soft">{text('changes-why')}</p>
        <div class="row">
          <Button icon={Save} onClick={save}>
            {text('save-changes')}
          </Button>
          <Button icon={Upload} onClick={() => withPicked(load)}>
            {text('load-changes')}
          </Button>
        </div>
      </section>
      <GradescopeCard task={open.task} />
    </div>
  );
}
