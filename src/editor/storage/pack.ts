import { wrap } from 'comlink';
import { writeSb3, type Project } from '../../project/index.ts';
import { Outliner, type Packer } from './outline.ts';

/** So few are copied to the worker at a time that the page never stumbles. */
const PARTS_A_TURN = 20;

let packAside: ((project: Project) => Promise<Uint8Array>) | undefined;
/** The worker knows only the parts of the project before, so they go one at a time. */
let lastPacked: Promise<unknown> = Promise.resolve();

function startWorker(): (project: Project) => Promise<Uint8Array> {
  const worker = new Worker(new URL('./pack-worker.ts', import.meta.url), { type: 'module' });
  const packer = wrap<Packer>(worker);
  const outliner = new Outliner();
  const send = async (project: Project): Promise<Uint8Array> => {
    const { outline, news } = outliner.outline(project);
    while (news.length > 0) await packer.keep(news.splice(0, PARTS_A_TURN));
    return packer.pack(outline);
  };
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
      else send(project).then(resolve, reject);
    });
}

/** The project as an .sb3. A worker zips it, so that typing goes on, unless the page is closing or the worker fails. */
export async function pack(project: Project, inHaste: boolean): Promise<Uint8Array> {
  if (inHaste) return writeSb3(project);
  try {
    const packing = lastPacked.then(() => (packAside ??= startWorker())(project));
    lastPacked = packing.catch(() => undefined);
    return await packing;
  } catch {
    return writeSb3(project);
  }
}
