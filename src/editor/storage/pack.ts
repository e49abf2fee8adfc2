// A worker zips and unzips, so that the page goes on meanwhile. Whatever the worker fails at, the page does itself.
import { readProject, writeSb3, type Project } from '../../project/index.ts';
import { asideIn, type Aside } from '../state/aside.ts';
import { Outliner } from './outline.ts';
import type { Jobs } from './pack-worker.ts';

/** So few are copied to the worker at a time that the page never stumbles. */
const PARTS_A_TURN = 20;

const outliner = new Outliner();
const aside = asideIn<Jobs>(() => new Worker(new URL('./pack-worker.ts', import.meta.url), { type: 'module' }));
/** The worker knows only the parts of the project before, so jobs go one at a time. */
let lastJob: Promise<unknown> = Promise.resolve();

const inWorker: Aside<Jobs> = (job) => {
  const working = lastJob.then(() => aside(job));
  lastJob = working.catch(() => undefined);
  return working;
};

/** The project as an .sb3. A page that is closing cannot wait for the worker. */
export async function pack(project: Project, inHaste: boolean): Promise<Uint8Array> {
  if (inHaste) return writeSb3(project);
  return inWorker(async (worker) => {
    const { outline, news } = outliner.outline(project);
    while (news.length > 0) await worker.keep(news.splice(0, PARTS_A_TURN));
    return worker.pack(outline);
  }).catch(() => writeSb3(project));
}

/** The project in a file that `pack` made. */
export function unpack(file: Uint8Array): Promise<Project> {
  return inWorker((worker) => worker.unpack(file)).catch(() => readProject(file).project);
}
