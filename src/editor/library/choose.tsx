import type { VNode } from 'preact';
import { loadCostumes, loadSound, loadSprite } from '../../library/index.ts';
import type { Costume, Sound, Sprite } from '../../project/index.ts';
import { showDialog } from '../../ui/index.ts';
import type { Wanted } from './picker.tsx';

async function choose<Result>(wanted: Wanted, load: (id: string) => Promise<Result>): Promise<Result | undefined> {
  const { Picker } = await import('./picker.tsx');
  const id = await showDialog<string>((close): VNode => <Picker wanted={wanted} close={close} />);
  return id === undefined ? undefined : load(id);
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
