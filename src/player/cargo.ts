import { deflateSync, inflateSync } from 'fflate';
import { fromBase64, toBase64, type HostFile } from '../media/index.ts';

/** The files that an exported page carries. */
type CargoName = 'project.sb3' | 'translations.json' | HostFile;

/** The element that carries a file. Base64 holds nothing that could end the element early. */
export function stow(name: CargoName, bytes: Uint8Array): string {
  return `<script type="application/octet-stream" id="${name}">${toBase64(deflateSync(bytes))}</script>`;
}

export function unstow(name: CargoName): Uint8Array {
  return inflateSync(fromBase64(document.getElementById(name)?.textContent ?? ''));
}
