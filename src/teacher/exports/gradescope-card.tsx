import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { autograderZip, type Task } from '../../classroom/index.ts';
import { Button, download } from '../../ui/index.ts';
import { downloadReaderFile, webHost } from '../../web-host/index.ts';
import { text } from '../messages.ts';
import { tryTo } from '../try-to.ts';

async function downloadAutograder(task: Task): Promise<void> {
  const { texts } = await import('virtual:built-autograder');
  const zip = await autograderZip(task, { texts, host: webHost, readReaderFile: downloadReaderFile });
  download(zip, `${task.id}-autograder`, 'zip');
}

export function GradescopeCard({ task }: { task: Task }): VNode {
  const [isPacking, setPacking] = useState(false);
  const save = async (): Promise<void> => {
    if (isPacking) return;
    setPacking(true);
    await tryTo(() => downloadAutograder(task));
    setPacking(false);
  };
  return (
    <section class="card">
      <h2>{text('gradescope')}</h2>
      <p class="soft">{text('gradescope-why')}</p>
      <Button icon={Download} aria-busy={isPacking} onClick={save}>
        {text(isPacking ? 'packing' : 'autograder')}
      </Button>
    </section>
  );
}
