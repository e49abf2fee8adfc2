import type { VNode } from 'preact';
import { loadCostumes, loadSound, loadSprite } from '../../library/index.ts';
import type { Costume, Sound, Sprite } from '../../project/index.ts';
import { explain, showDialog, tell } from '../../ui/index.ts';
import { text } from './messages.ts';
import type { Wanted } from './picker.tsx';

/** Gives nothing if the choice was called off, or could not be fetched. */
async function choose<Result>(wanted: Wanted, load: (id: string) => Promise<Result>): Promise<Result | undefined> {
  try {
    const { Picker } = await import('./picker.tsx');
    const id = await showDialog<string>((close): VNode => <Picker wanted={wanted} close={close} />);
    return id === undefined ? undefined : await load(id);
  } catch (error) {
    void tell(text('not-loaded'), [explain(error)]);
    return undefined;
  }
}

export function chooseSprite(): Promise<Sprite | undefined> {
  return choose('sprite', loadSprite);
}

/** All the costumes of one of the library's sprites, or one backdrop. */
export async function chooseCostumes(wanted: 'costume' | 'backdrop'): Promise<Costume[]> {
  return (await choose(wanted, loadCostumes)) ?? [];
}

export async function chooseSounds(): Promise<Sound[]> {
  const sound = await choose('sound', loadSound);
  return sound ? [sound] : [];
}
