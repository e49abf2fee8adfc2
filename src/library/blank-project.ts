import type { Project } from '../project/index.ts';
import { costumesOf, soundOf, spriteOf, untouched } from './assets.ts';
import { bloop, mascotDrawings } from './mascot.ts';

const WHITE_BACKDROP =
  '<svg xmlns="http://www.w3.org/2000/svg" width="480" height="360" viewBox="0 0 480 360"><rect width="480" height="360" fill="#fff"/></svg>';

/** The asset ids of the starter sprite's costumes. They are the same in every release. */
export const mascotAssetIds: readonly string[] = costumesOf(mascotDrawings).map(({ asset }) => asset.id);

/** A white stage with nothing on it. */
export function bareProject(): Project {
  return {
    stage: {
      kind: 'stage',
      ...untouched,
      id: 'stage',
      name: 'Stage',
      costumes: costumesOf({ backdrop1: WHITE_BACKDROP }),
      sounds: [],
      broadcasts: [],
      tempo: 60,
    },
    sprites: [],
    monitors: [],
    extensions: [],
  };
}

/** What a new project holds: Lottie on a white stage. */
export function blankProject(): Project {
  const mascot = spriteOf({
    id: 'mascot',
    name: 'Lottie',
    costumes: costumesOf(mascotDrawings),
    sounds: [soundOf('Bloop', bloop())],
    rotationStyle: 'all around',
  });
  return { ...bareProject(), sprites: [mascot] };
}
