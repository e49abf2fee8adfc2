import { batch } from '@preact/signals';
import { blankProject } from '../../library/index.ts';
import { InputError, render, type Message } from '../../messages/index.ts';
import { checkLimit, readProject, type Project } from '../../project/index.ts';
import { Button, bytesOf, explain, FormDialog, pickFiles, showDialog, stemOf, tell } from '../../ui/index.ts';
import { newId } from '../edits/ids.ts';
import { receiveAssignment } from '../home/own-assignments.ts';
import { stageProject } from '../state/live.ts';
import { mediaReady } from '../state/media.ts';
import { isOpening, page } from '../state/page.ts';
import { panel } from '../state/panel.ts';
import { identity, isAtRisk, saveNow, track, type Identity } from '../storage/autosave.ts';
import { unpack } from '../storage/pack.ts';
import { readSaved } from '../storage/projects.ts';
import { keepPoint } from '../storage/restore-points.ts';
import { message, text } from './messages.ts';
import { saveFile } from './save.ts';

interface Opened {
  readonly project: Project;
  readonly warnings?: readonly Message[];
  /** A name, for a project that is not saved in this browser yet. */
  readonly identity: Identity | string;
}

/** Makes the open project safe. Gives false if it cannot be and the user would rather stay with it. */
export async function secureWork(): Promise<boolean> {
  await saveNow();
  if (!isAtRisk()) return true;
  const answer = await showDialog<'save' | 'lose'>((close) => (
    <FormDialog
      title={text('at-risk')}
      size="medium"
      accept={text('save-and-go')}
      aside={
        <Button tone="danger" onClick={() => close('lose')}>
          {text('lose-it')}
        </Button>
      }
      onAccept={() => close('save')}
      onClose={close}
    >
      <p>{text('at-risk-why', { name: identity.peek()?.name ?? '' })}</p>
    </FormDialog>
  ));
  if (answer === 'save') await saveFile();
  return answer === 'lose' || !isAtRisk();
}

/** Opens what `read` gives. The open project is replaced only once the new one has loaded. */
export async function open(read: () => Opened | Promise<Opened>, failure = text('not-found')): Promise<void> {
  if (isOpening.peek()) return;
  isOpening.value = true;
  try {
    const [opened] = await Promise.all([read(), mediaReady([])]);
    const { enter, warnings } = await stageProject(opened.project);
    if (!(await secureWork())) return;
    batch(() => {
      enter();
      track(
        typeof opened.identity === 'string' ? { id: newId(), name: opened.identity, revision: 0 } : opened.identity,
      );
      panel.value = opened.project.assignment ? 'task' : undefined;
      page.value = 'editor';
    });
    // They were told when the project first came into this browser.
    const notes = typeof opened.identity === 'string' ? [...(opened.warnings ?? []), ...warnings] : [];
    if (notes.length > 0) void tell(text('warnings'), [...new Set(notes.map(render))]);
  } catch (error) {
    void tell(failure, [explain(error), ...(page.peek() === 'editor' ? [text('work-untouched')] : [])]);
  } finally {
    isOpening.value = false;
  }
}

export function openBlank(): Promise<void> {
  return open(() => ({ project: blankProject(), identity: text('untitled') }));
}

export function openFile(file: File): Promise<void> {
  if (/\.blockstage(\.zip)?$/i.test(file.name)) return receiveAssignment(file);
  const read = async (): Promise<Opened> => {
    checkLimit('fileBytes', file.size);
    return { ...readProject(await bytesOf(file)), identity: stemOf(file.name) };
  };
  return open(read, text('not-opened', { name: file.name }));
}

export async function chooseFile(): Promise<void> {
  const [file] = await pickFiles({ multiple: false });
  if (file) await openFile(file);
}

/** Opens a file that is served beside the app. Its name is as it stands in an address. */
export function openServed(encodedName: string, url = `open/${encodedName}`): Promise<void> {
  return open(async () => {
    const response = await fetch(url).catch(() => undefined);
    if (!response?.ok) throw new InputError(message('not-fetched'));
    const bytes = new Uint8Array(await response.arrayBuffer());
    return { ...readProject(bytes), identity: stemOf(decodeURIComponent(encodedName)) };
  });
}

export function openSaved(id: string): Promise<void> {
  return open(async () => {
    await saveNow();
    const { card, file } = await readSaved(id);
    void keepPoint(card, file);
    return { project: await unpack(file), identity: card };
  });
}
