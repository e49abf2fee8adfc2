import { Blocks, Download, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { studioFolder } from '../../classroom/index.ts';
import { writeZip } from '../../project/index.ts';
import type { Enrolled } from '../../studio-protocol/index.ts';
import { Button, Dialog, download, showDialog, stemOf } from '../../ui/index.ts';
import { openBlocks, playGame } from '../inspect/game.tsx';
import { tryTo } from '../try-to.ts';
import { text } from './messages.ts';
import type { OpenStudio, StudioClass } from './open-studio.ts';

export function showAttempts({ handedIn }: OpenStudio, student: Enrolled): Promise<void> {
  return showDialog((close) => <Attempts open={handedIn} student={student} close={close} />);
}

function Attempts({ open, student, close }: { open: StudioClass; student: Enrolled; close: () => void }): VNode {
  const { name, receipts } = student;
  const counted = open.rowOf(student)?.attempt?.file;
  const save = async (file: string): Promise<void> =>
    download(await open.bytesOf(file), `${name} ${stemOf(file)}`, 'sb3');
  return (
    <Dialog title={text('attempts-title', { name })} size="medium" onClose={close}>
      <div class="dialog-body">
        {receipts.toReversed().map(({ file, at, digest }) => (
          <div key={file} class="row">
            <div class="spacer">
              <p>
                <b>{text('attempt-time', { at })}</b>
                {file === counted && <span class="tag">{text('counts')}</span>}
              </p>
              <p class="soft">{text('receipt', { digest })}</p>
            </div>
            <Button icon={Play} onClick={() => playGame(open, name, file)}>
              {text('play')}
            </Button>
            <Button icon={Blocks} onClick={() => openBlocks(open, name, file)}>
              {text('blocks')}
            </Button>
            <Button icon={Download} onClick={() => tryTo(() => save(file))}>
              {text('download')}
            </Button>
          </div>
        ))}
        <p class="soft">{text('attempts-why')}</p>
      </div>
    </Dialog>
  );
}

/** Laid out as the studio's folder is, so that it can be graded anywhere. */
export async function downloadAll({ roll, handedIn, task }: OpenStudio): Promise<void> {
  const files = new Map<string, Uint8Array>();
  for (const { id, name, receipts } of roll.peek().students) {
    for (const { file } of receipts) files.set(`${studioFolder(name, id)}/${file}`, await handedIn.bytesOf(file));
  }
  download(writeZip(files), `${task.id}-hand-ins`, 'zip');
}
