import { isLitter } from '../../classroom/index.ts';
import { bytesOf, takesFiles } from '../../ui/index.ts';
import { attempt } from '../attempt.ts';
import type { ClassFile } from '../state/storage.ts';

export type Receiver = (files: ClassFile[]) => unknown;

type Picked = readonly [path: string, file: File];

function handOver(picking: Promise<readonly Picked[]>, receive: Receiver): Promise<void> {
  return attempt(async () => {
    const files: ClassFile[] = [];
    for (const [path, file] of await picking) {
      if (!path.split('/').some(isLitter))
        files.push({ path, modified: file.lastModified, bytes: await bytesOf(file) });
    }
    await receive(files);
  });
}

export function pickWork(what: 'files' | 'folder', receive: Receiver): void {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', multiple: true, webkitdirectory: what === 'folder' });
  input.addEventListener('change', () => {
    const picked = [...(input.files ?? [])].map((file): Picked => [file.webkitRelativePath || file.name, file]);
    void handOver(Promise.resolve(picked), receive);
  });
  input.click();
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
  return {
    ...takesFiles(() => undefined),
    onDrop(event) {
      const entries = [...(event.dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
      takesFiles((files) => {
        const plain = files.map((file): Picked => [file.name, file]);
        const listing = Promise.all(entries.map(filesUnder)).then((all) => (entries.length > 0 ? all.flat() : plain));
        return handOver(listing, receive);
      }).onDrop(event);
    },
  };
}
