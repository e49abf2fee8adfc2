import { writeSb3 } from '../../project/index.ts';
import { askName, download, explain, tell } from '../../ui/index.ts';
import { webHost } from '../../web-host/index.ts';
import { captured } from '../state/live.ts';
import { identity, markDownloaded, renameProject } from '../storage/autosave.ts';
import { text } from './messages.ts';

/** Asks for a name the first time, so that the files that a class hands in do not all look alike. */
async function withName(save: (name: string) => void | Promise<void>): Promise<void> {
  const current = identity.peek()?.name ?? text('untitled');
  const question = { title: text('name-it'), label: text('name'), initial: current, accept: text('save') };
  const name = current === text('untitled') ? await askName(question) : current;
  if (name === undefined) return;
  renameProject(name);
  try {
    await save(name);
  } catch (error) {
    await tell(text('not-saved'), [explain(error)]);
  }
}

export function saveFile(): Promise<void> {
  return withName((name) => {
    download(writeSb3(captured()), name, 'sb3');
    markDownloaded();
  });
}

export function exportGame(): Promise<void> {
  return withName(async (name) => {
    const player = await import('../../player/index.ts');
    download(await player.exportGame(captured(), name, webHost), name, 'html');
  });
}
