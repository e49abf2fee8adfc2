import { InputError } from '../../messages/index.ts';
import { createAsset, missingAsset, type Asset, type Costume, type Sound } from '../../project/index.ts';
import { say } from '../messages.ts';
import { splitFileName, type FileNames, type Folder } from './files.ts';
import type { CostumeEntry, SoundEntry } from './manifest.ts';
import { beep, drawShape } from './stand-ins.ts';

/** Only these are read, since a path may lead out of the folder. Others are written under the first ending. */
const ENDINGS = {
  picture: ['png', 'svg', 'jpg', 'jpeg', 'bmp', 'gif', 'webp'],
  sound: ['mp3', 'wav', 'wave', 'ogg'],
} as const satisfies Record<string, readonly string[]>;

type Kind = keyof typeof ENDINGS;

function readAsset(kind: Kind, file: string, missing: boolean, folder: Folder): Asset {
  const { stem, ending } = splitFileName(file);
  if (!ENDINGS[kind].some((each) => each === ending)) throw new InputError(say(`not-a-${kind}`, { name: file }));
  return missing ? missingAsset(stem, ending) : createAsset(folder.need(file), ending);
}

export function readCostume(entry: CostumeEntry, usualName: string, folder: Folder): Costume {
  const { file, name, centre, resolution, box, circle, words, missing, extra } = entry;
  if ((file ?? box ?? circle ?? words) === undefined) throw new InputError(say('no-picture'));
  return {
    name: name ?? (file === undefined ? usualName : splitFileName(file).stem),
    asset: file === undefined ? drawShape(entry) : readAsset('picture', file, missing, folder),
    resolution,
    ...(centre && { centre: { x: centre[0], y: centre[1] } }),
    ...(extra && { unknown: extra }),
  };
}

export function readSound(entry: SoundEntry, usualName: string, folder: Folder): Sound {
  const { file, name, rate, samples, missing, extra } = entry;
  if (file === undefined) {
    if (entry.beep === undefined) throw new InputError(say('no-sound'));
    return beep(name ?? usualName, entry.beep);
  }
  return {
    name: name ?? splitFileName(file).stem,
    asset: readAsset('sound', file, missing, folder),
    ...(rate !== undefined && { rate }),
    ...(samples !== undefined && { sampleCount: samples }),
    ...(extra && { unknown: extra }),
  };
}

/** Stores each picture and sound once, under the name of its first user. */
export class AssetWriter {
  readonly #files: Map<string, Uint8Array>;
  readonly #names: FileNames;
  readonly #stored = new Map<string, string>();

  constructor(files: Map<string, Uint8Array>, names: FileNames) {
    this.#files = files;
    this.#names = names;
  }

  costume({ name, asset, resolution, centre, unknown }: Costume): Partial<CostumeEntry> {
    return {
      ...this.#store('picture', name, asset),
      centre: centre && [centre.x, centre.y],
      resolution: resolution === 1 ? undefined : resolution,
      extra: unknown,
    };
  }

  sound({ name, asset, rate, sampleCount, unknown }: Sound): Partial<SoundEntry> {
    return { ...this.#store('sound', name, asset), rate, samples: sampleCount, extra: unknown };
  }

  #store(kind: Kind, name: string, { id, format, bytes }: Asset): { file: string; name?: string; missing?: true } {
    const ending = `.${ENDINGS[kind].find((each) => each === format) ?? ENDINGS[kind][0]}`;
    if (!bytes) return { file: id + ending, name, missing: true };
    const file = this.#stored.get(id + ending) ?? this.#names.choose(name, ending);
    this.#stored.set(id + ending, file);
    this.#files.set(file, bytes);
    return { file, name: splitFileName(file).stem === name ? undefined : name };
  }
}
