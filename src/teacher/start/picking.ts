import { isLitter } from '../../classroom/index.ts';
import { bytesOf, pickFiles, takesFiles } from '../../ui/index.ts';
import { tryTo } from '../try-to.ts';
import type { ClassFile } from '../state/storage.ts';

export type Receiver = (files: ClassFile[]) => unknown;

type Picked = readonly [path: string, file: File];

function withPath(file: File): Picked {
  return [file.webkitRelativePath || file.name, file];
}

function handOver(picking: readonly Picked[] | Promise<readonly Picked[]>, receive: Receiver): Promise<void> {
  return tryTo(async () => {
    const files: ClassFile[] = [];
    for (const [path, file] of await picking) {
      if (!path.split('/').some(isLitter))
        files.push({ path, modified: file.lastModified, bytes: await bytesOf(file) });
    }
    await receive(files);
  });
}

export async function pickWork(what: 'files' | 'folder', receive: Receiver): Promise<void> {
  const files = await pickFiles({ multiple: true, folder: what === 'folder' });
  if (files.length > 0) await handOver(files.map(withPath), receive);
}

async function filesUnder(entry: FileSystemEntry): Promise<Picked[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Picked[] = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return found;
    for (const each of some) found.push(...(await filesUnder(each)));
  }
}

/** The handlers that make an element take dropped files and folders. */
export function takesWork(receive: Receiver): ReturnType<typeof takesFiles> {
  return takesFiles((files, { items }) => {
    const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.length === 0) return handOver(files.map(withPath), receive);
    const listing = Promise.all(entries.map(filesUnder)).then((all) => all.flat());
    return handOver(listing, receive);
  });
}
