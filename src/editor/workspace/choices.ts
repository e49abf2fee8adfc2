import { shownValue, SPRITE_PROPERTIES, STAGE_PROPERTIES } from '../../../blocks/index.ts';
import type { ChoiceSource, Choices, InputShape } from '../../compiler/index.ts';
import type { Field, Project, Target } from '../../project/index.ts';
import { inScope, referenceKind, type Named, type ReferenceKind } from '../edits/references.ts';
import { STAGE_IN_MENUS } from '../edits/variables.ts';
import { text } from './messages.ts';

/** Whose menu it is. `subject` is what the same block's other menu has chosen, which decides `of`'s properties. */
export interface Scene {
  readonly project: Project;
  readonly target: Target;
  readonly subject?: string;
}

function namesOf(things: readonly { name: string }[]): string[] {
  return things.map(({ name }) => name);
}

const SOURCES: Readonly<Record<ChoiceSource, (scene: Scene) => string[]>> = {
  sprites: ({ project }) => namesOf(project.sprites),
  'other-sprites': ({ project, target }) => namesOf(project.sprites.filter(({ id }) => id !== target.id)),
  costumes: ({ target }) => namesOf(target.costumes),
  backdrops: ({ project }) => namesOf(project.stage.costumes),
  sounds: ({ target }) => namesOf(target.sounds),
  properties({ project, subject = STAGE_IN_MENUS }) {
    if (subject === STAGE_IN_MENUS) return [...STAGE_PROPERTIES, ...namesOf(project.stage.variables)];
    return [...SPRITE_PROPERTIES, ...namesOf(project.sprites.find(({ name }) => name === subject)?.variables ?? [])];
  },
};

function valuesOf(choices: Choices, scene: Scene): string[] {
  return choices.flatMap((choice) => ('from' in choice ? SOURCES[choice.from](scene) : choice.value));
}

/** In the order of a menu. There is always a message to choose; it is made when a script first uses it. */
export function namedIn({ project, target }: Scene, kind: ReferenceKind): Named[] {
  const all = inScope(project, target, kind);
  if (kind === 'message' && all.length === 0) return [{ id: 'first-message', name: text('first-message') }];
  return all.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

export function fieldNaming({ id, name }: Named): Field {
  return { value: name, id };
}

/** What a menu offers in this project. */
export function choicesOf(shape: InputShape, scene: Scene): { label: string; field: Field }[] {
  const kind = referenceKind(shape);
  if (kind) return namedIn(scene, kind).map((named) => ({ label: named.name, field: fieldNaming(named) }));
  return 'choices' in shape
    ? valuesOf(shape.choices, scene).map((value) => ({ label: shownValue(shape, value), field: { value } }))
    : [];
}
