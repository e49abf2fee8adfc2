import type { ChoiceSource } from '../../compiler/index.ts';
import { nameGiver, type Field, type Project, type Target } from '../../project/index.ts';
import { Broadcasts } from './broadcasts.ts';

/** A variable or a list. */
export interface Named {
  readonly id: string;
  readonly name: string;
}

/** By the name that scripts write, which differs from the real one only where two would otherwise clash. */
export type Names<T extends Named = Named> = ReadonlyMap<string, T>;

/** What one sprite's scripts can name. */
export interface Scope {
  readonly variables: Names;
  readonly lists: Names;
  /** Shared by all sprites. */
  readonly messages: Broadcasts;
  /** The names that a project gives its menus. A source that is left out takes any name. */
  readonly menus: Readonly<Partial<Record<ChoiceSource, readonly string[]>>>;
}

export function scopeOf(project: Project, target: Target): Scope {
  const { stage } = project;
  const owners = target === stage ? [stage] : [stage, target];
  return {
    variables: writtenNames(owners.flatMap((owner) => owner.variables)),
    lists: writtenNames(owners.flatMap((owner) => owner.lists)),
    messages: new Broadcasts(stage.broadcasts),
    menus: menusOf(project.sprites, stage, target),
  };
}

type Wardrobe = Pick<Target, 'costumes' | 'sounds'>;

export function menusOf(sprites: readonly { name: string }[], stage: Wardrobe, target: Wardrobe): Scope['menus'] {
  const names = (things: readonly { name: string }[]): string[] => things.map(({ name }) => name);
  return {
    sprites: names(sprites),
    'other-sprites': names(sprites),
    costumes: names(target.costumes),
    backdrops: names(stage.costumes),
    sounds: names(target.sounds),
  };
}

/** The stage's come first, so that they are written alike in every sprite. */
function writtenNames<T extends Named>(things: readonly T[]): Names<T> {
  const giveName = nameGiver();
  return new Map(things.map((thing) => [giveName(thing.name), thing]));
}

/** The written name of what a field points to. Like Scratch, this goes by id, then by name, the sprite's own first. */
export function writtenName(names: Names, { id, value }: Field): string | undefined {
  const ownFirst = [...names].toReversed();
  const found = ownFirst.find(([, each]) => each.id === id) ?? ownFirst.find(([, each]) => each.name === String(value));
  return found?.[0];
}

/** A name that is not declared gets an id all the same: a running project makes such a variable on first use. */
export function fieldFor(names: Names, kind: 'variable' | 'list', written: string): Field {
  const found = names.get(written);
  return found ? { value: found.name, id: found.id } : { value: written, id: `undeclared-${kind}-${written}` };
}
