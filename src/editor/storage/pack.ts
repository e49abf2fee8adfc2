import { wrap } from 'comlink';
import { writeSb3, type Project } from '../../project/index.ts';

let packAside: ((project: Project) => Promise<Uint8Array>) | undefined;

function startWorker(): (project: Project) => Promise<Uint8Array> {
  const worker = new Worker(new URL('./pack-worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<typeof writeSb3>(worker);
  let isBroken = false;
  let giveUp: (() => void) | undefined;
  worker.addEventListener('error', () => {
    isBroken = true;
    giveUp?.();
  });
  return (project) =>
    new Promise((resolve, reject) => {
      giveUp = reject;
      if (isBroken) reject();
      else remote(project).then(resolve, reject);
    });
}

/** The project as an .sb3. A worker zips it, so that typing goes on, unless the page is closing or the worker fails. */
export async function pack(project: Project, inHaste: boolean): Promise<Uint8Array> {
  if (inHaste) return writeSb3(project);
  try {
    packAside ??= startWorker();
    return await packAside(project);
  } catch {
    return writeSb3(project);
  }
}
