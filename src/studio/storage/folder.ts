import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { noDecisions, parseDecisions, type Decisions } from '../../classroom/index.ts';
import { InputError } from '../../messages/index.ts';
import { say } from '../messages.ts';
import { newSecret, randomLetters } from '../secrets.ts';
import { codeOf, Disk } from './disk.ts';
import { Locker } from './locker.ts';
import { Kept, readRecord, readText, studioRecord, VERSION, type StudioRecord } from './records.ts';

const KEY_LETTERS = 8;

/** A studio's folder, read. */
export interface Folder {
  readonly disk: Disk;
  readonly settings: Kept<StudioRecord>;
  /** In the form that `blockstage grade --overrides` reads. */
  readonly decisions: Kept<Decisions>;
  readonly lockers: Map<string, Locker>;
}

/** Makes a studio of a folder, or goes on with the one that it holds. */
export async function openFolder(root: string, assignment: string, dueGiven: number | undefined): Promise<Folder> {
  const disk = new Disk(root);
  const [settingsFile, decisionsFile] = [join(disk.own, 'studio.json'), join(disk.own, 'decisions.json')];
  const before = await readRecord(settingsFile, studioRecord);
  if (before && before.assignment !== assignment) {
    throw new InputError(say('other-assignment', { theirs: before.assignment, ours: assignment }));
  }
  if (before?.run && (await isGoing(before.run)))
    throw new InputError(say('running', { port: String(before.run.port) }));

  await disk.prepare();
  const decisions = new Kept(disk, decisionsFile, await readDecisions(decisionsFile, assignment));
  const settings = new Kept(disk, settingsFile, before ?? newStudio(assignment));
  if (!before) await settings.change((now) => now);
  if (dueGiven !== undefined && dueGiven !== before?.dueGiven) {
    await settings.change((now) => ({ ...now, due: dueGiven, dueGiven }));
  }
  const lockers = await Locker.readAll(disk);
  return { disk, settings, decisions, lockers: new Map(lockers.map((locker) => [locker.id, locker])) };
}

function newStudio(assignment: string): StudioRecord {
  return {
    version: VERSION,
    assignment,
    key: randomLetters(KEY_LETTERS),
    teacherSecret: newSecret(),
    isReturned: false,
  };
}

async function readDecisions(file: string, assignment: string): Promise<Decisions> {
  const text = await readText(file);
  return text === undefined ? noDecisions(assignment) : parseDecisions(text, assignment);
}

/** After a crash, another program may have the process's number or the port, but hardly both. */
async function isGoing({ host, port, pid }: NonNullable<StudioRecord['run']>): Promise<boolean> {
  try {
    process.kill(pid, 0);
    const trial = createServer();
    await once(trial.listen(port, host), 'listening');
    await once(trial.close(), 'close');
    return false;
  } catch (error) {
    return codeOf(error) === 'EADDRINUSE';
  }
}
