/** Asks for files. Any file may be chosen: some tablets grey out endings that they do not know. */
export function pickFiles({ multiple, folder = false }: { multiple: boolean; folder?: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple, webkitdirectory: folder });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

/** A file's name without its ending. */
export function stemOf(fileName: string): string {
  return fileName.replace(/(?<=.)\.[^.]*$/, '');
}

const DOWNLOAD_MS = 60_000;

export function download(content: Uint8Array | string, stem: string, ending: string): void {
  const url = URL.createObjectURL(new Blob([content as BlobPart], { type: 'application/octet-stream' }));
  const name = `${stem.replaceAll(/[\\/:*?"<>|\p{Cc}]/gu, '_')}.${ending}`;
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_MS);
}

interface DropHandlers {
  onDragOver(event: DragEvent): void;
  onDragLeave(event: DragEvent): void;
  onDrop(event: DragEvent): void;
}

/** The handlers that make an element take dropped files. It has `data-dropping` while files are over it. */
export function takesFiles(receive: (files: File[], dropped: DataTransfer) => unknown): DropHandlers {
  const claim = (event: DragEvent, over: boolean): boolean => {
    if (!event.dataTransfer?.types.includes('Files')) return false;
    event.preventDefault();
    event.stopPropagation();
    (event.currentTarget as HTMLElement).toggleAttribute('data-dropping', over);
    return true;
  };
  return {
    onDragOver: (event) => void claim(event, true),
    onDragLeave: (event) => void claim(event, false),
    onDrop(event) {
      const dropped = event.dataTransfer;
      if (dropped && claim(event, false)) receive([...dropped.files], dropped);
    },
  };
}
