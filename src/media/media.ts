import type { Message } from '../messages/index.ts';
import { targetsOf, type Target } from '../project/index.ts';
import type { Host } from './host.ts';
import { message } from './messages.ts';
import { Pictures } from './pictures.ts';
import { createRasteriser } from './rasteriser.ts';
import { Sounds } from './sounds.ts';
import type { Media } from './types.ts';
import { costumeFromFile, soundFromFile } from './upload.ts';

export async function createMedia(host: Host): Promise<Media> {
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

  return {
    prepare: async (project) => targetsOf(project).flatMap(problemsOf),
    picture: (costume) => pictures.of(costume),
    fontBytes: (font) => rasteriser.fontBytes(font),
    seconds: (sound) => sounds.seconds(sound),
    samples: (sound) => sounds.samples(sound),
    forget: (replaced) => ('resolution' in replaced ? pictures.forget(replaced) : sounds.forget(replaced)),
    costumeFromFile: (fileName, bytes) => costumeFromFile(fileName, bytes, rasteriser),
    soundFromFile,
  };
}
