import { InputError, type Message } from '../messages/index.ts';
import { createAsset } from './asset.ts';
import { decodeText } from './decode-text.ts';
import { parseProgram } from './json.ts';
import { checkLimit } from './limits.ts';
import { say } from './messages.ts';
import type { Asset } from './model.ts';
import { isZip, openZip, type ZipEntry } from './zip.ts';

/** A project or sprite file, opened: its JSON, and the pictures and sounds beside it. */
export interface Archive {
  readonly json: unknown;
  /** The first of these files that is there. */
  asset(fileNames: readonly string[], format: string): Asset | undefined;
}

export function openArchive(bytes: Uint8Array, holds: 'project' | 'sprite'): Archive {
  checkLimit('fileBytes', bytes.length);
  if (!isZip(bytes)) return { json: parseBareJson(bytes), asset: () => undefined };

  const entries = byFileName(openZip(bytes));
  const program = entries.get(`${holds}.json`);
  if (!program) throw new InputError(whyNoProgram([...entries.keys()], holds));
  checkLimit('programBytes', program.size);
  const programBytes = program.unpack();
  if (!programBytes) throw new InputError(say('damaged-zip'));

  const unpacked = new Map<string, Asset | undefined>();
  const asset = (fileNames: readonly string[], format: string): Asset | undefined => {
    const name = fileNames.map((each) => each.toLowerCase()).find((each) => entries.has(each));
    if (name === undefined) return undefined;
    if (!unpacked.has(name)) {
      const contents = entries.get(name)?.unpack();
      unpacked.set(name, contents && createAsset(contents, format));
    }
    const found = unpacked.get(name);
    return found && found.format !== format ? { ...found, format } : found;
  };
  return { json: parseProgram(programBytes), asset };
}

/** People zip a project's folder rather than its contents, so folders are ignored, and the shallowest file wins. */
function byFileName(entries: ReadonlyMap<string, ZipEntry>): Map<string, ZipEntry> {
  const deepestFirst = [...entries]
    .filter(([path]) => !path.startsWith('__MACOSX/'))
    .map(([path, entry]) => ({ parts: path.toLowerCase().split('/'), entry }))
    .toSorted((a, b) => b.parts.length - a.parts.length);
  return new Map(deepestFirst.map(({ parts, entry }) => [parts.at(-1) ?? '', entry]));
}

function whyNoProgram(names: readonly string[], wanted: 'project' | 'sprite'): Message {
  if (wanted === 'sprite') return say(names.includes('project.json') ? 'is-a-project' : 'no-sprite');
  if (names.includes('sprite.json')) return say('is-a-sprite');
  const name = names.find((each) => /\.sb[23]$/.test(each));
  return name === undefined ? say('no-project') : say('zipped-project', { name });
}

/** Scratch also opens a project.json by itself. */
function parseBareJson(bytes: Uint8Array): unknown {
  if (bytes.length === 0) throw new InputError(say('empty'));
  const start = decodeText(bytes.subarray(0, 256)).trimStart();
  if (start.startsWith('{')) return parseProgram(bytes);
  if (start.startsWith('ScratchV0')) throw new InputError(say('scratch-1'));
  throw new InputError(say(/^<(!doctype html|html)/i.test(start) ? 'web-page' : 'not-a-zip'));
}
