import type { VNode } from 'preact';
import { load } from '../../engine/index.ts';
import { createMedia, type Media } from '../../media/index.ts';
import { readProject } from '../../project/index.ts';
import { GameView, type GameViewProps } from '../../replay/index.ts';
import type { Runtime } from '../../runtime/index.ts';
import { Dialog, language, showDialog } from '../../ui/index.ts';
import { webHost } from '../../web-host/index.ts';
import { tryTo } from '../try-to.ts';
import type { OpenClass } from '../state/open-class.ts';
import './inspect.css';

let media: Promise<Media> | undefined;

export function Game({ open, ...view }: { open: OpenClass } & Omit<GameViewProps, 'load'>): VNode {
  const start = async (): Promise<Runtime> => {
    const { project } = readProject(await open.bytesOf(view.file));
    return load(project, { media: await (media ??= createMedia(webHost)), seed: Date.now() });
  };
  return <GameView key={language.value} {...view} load={start} />;
}

export function playGame(open: OpenClass, student: string, file: string): Promise<void> {
  return showDialog((close) => (
    <Dialog title={student} size="medium" onClose={close}>
      <div class="dialog-body">
        <Game open={open} file={file} show="live" />
      </div>
    </Dialog>
  ));
}

/** The editor gets a copy, in a tab of its own, by an address that lasts as long as this page. */
export function openBlocks(open: OpenClass, student: string, file: string): Promise<void> {
  return tryTo(async () => {
    const lent = URL.createObjectURL(new Blob([(await open.bytesOf(file)) as BlobPart]));
    window.open(`./#lent/${encodeURIComponent(`${student}.sb3`)}/${encodeURIComponent(lent)}`);
  });
}
