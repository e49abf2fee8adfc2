import { digestOf } from '../../classroom/index.ts';
import { Button, FormDialog, showDialog } from '../../ui/index.ts';
import { text } from '../messages.ts';
import type { LocalClass } from '../state/local-class.ts';
import type { ClassFile } from '../state/storage.ts';

function numbered(path: string, taken: ReadonlySet<string>): string {
  let name = path;
  for (let count = 2; taken.has(name); count++) name = path.replace(/(\.[^./]*)?$/, ` (${count})$&`);
  return name;
}

/** Many students hand in "Scratch Project.sb3", so no file takes another's place unasked. */
export async function addFiles(open: LocalClass, files: readonly ClassFile[]): Promise<void> {
  const clashes = files.filter(({ path, bytes }) =>
    open.files.some((old) => old.path === path && digestOf(old.bytes) !== digestOf(bytes)),
  );
  if (clashes.length === 0) return open.add(files);
  const answer = await showDialog<'replace' | 'keep'>((close) => (
    <FormDialog
      title={text('same-name', { count: clashes.length })}
      size="medium"
      accept={text('keep-both')}
      aside={<Button onClick={() => close('replace')}>{text('replace')}</Button>}
      onAccept={() => close('keep')}
      onClose={close}
    >
      <p>
        <b>{clashes.map(({ path }) => path).join(', ')}</b>
      </p>
      <p>{text('same-name-why')}</p>
    </FormDialog>
  ));
  if (answer === undefined) return;
  const taken = new Set([...open.files, ...files].map(({ path }) => path));
  const renamed = answer === 'keep' ? clashes : [];
  await open.add(files.map((file) => (renamed.includes(file) ? { ...file, path: numbered(file.path, taken) } : file)));
}
