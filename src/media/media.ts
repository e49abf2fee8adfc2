import type { Message } from '../messages/index.ts';
import { targetsOf, type Costume, type Target } from '../project/index.ts';
import { mayNeedLargeFont } from './fonts.ts';
import type { Host } from './host.ts';
import { message } from './messages.ts';
import { Pictures } from './pictures.ts';
import { createRasteriser } from './rasteriser.ts';
import { Sounds } from './sounds.ts';
import type { Media } from './types.ts';
import { costumeFromFile, soundFromFile } from './upload.ts';

export async function createMedia(host: Host): Promise<Media> {
  const media = await startMedia(host);
  await media.loadFonts();
  return media;
}

/** Leaves the largest font for later: a costume may be drawn only after `prepare` or `loadFonts` has seen it. */
export async function startMedia(host: Host): Promise<Media> {
  const rasteriser = await createRasteriser(host);
  const pictures = new Pictures(rasteriser);
  const sounds = new Sounds(host);

  function problemsOf(target: Target): Message[] {
    const report = (key: 'costume-problem' | 'sound-problem', name: string, cause: Message | undefined): Message[] =>
      cause ? [message(key, { name, owner: target.name, cause })] : [];
    return [
      ...target.costumes.flatMap((costume) => report('costume-problem', costume.name, pictures.problem(costume))),
      ...target.sounds.flatMap((sound) => report('sound-problem', sound.name, sounds.problem(sound))),
    ];
  }

  async function loadFonts(costumes?: readonly Costume[]): Promise<void> {
    const mayNeedIt = ({ asset: { bytes } }: Costume): boolean => bytes !== undefined && mayNeedLargeFont(bytes);
    if (rasteriser.hasLargeFont() || costumes?.some(mayNeedIt) === false) return;
    await rasteriser.loadLargeFont();
  }

  return {
    async prepare(project) {
      await loadFonts(targetsOf(project).flatMap(({ costumes }) => costumes));
      return targetsOf(project).flatMap(problemsOf);
    },
    loadFonts,
    picture: (costume) => pictures.of(costume),
    fontBytes: (font) => rasteriser.fontBytes(font),
    seconds: (sound) => sounds.seconds(sound),
    samples: (sound) => sounds.samples(sound),
    forget: (replaced) => ('resolution' in replaced ? pictures.forget(replaced) : sounds.forget(replaced)),
    costumeFromFile: (fileName, bytes) => costumeFromFile(fileName, bytes, rasteriser),
    soundFromFile,
  };
}
