import type { ChoiceSource, InputShape } from '../../compiler/index.ts';
import type { Field, Target } from '../../project/index.ts';
import { rewriteBlocks, rewritingFields } from './rewrite.ts';
import { patch } from './sharing.ts';

export function listsFrom(shape: InputShape, sources: readonly ChoiceSource[]): boolean {
  return 'choices' in shape && shape.choices.some((choice) => 'from' in choice && sources.includes(choice.from));
}

export function listsKeys(shape: InputShape): boolean {
  return 'choices' in shape && shape.choices.some((choice) => 'value' in choice && choice.value === 'space');
}

/** Makes the menus that list a sprite, costume, backdrop or sound follow its change of name. */
export function renameInMenus(target: Target, sources: readonly ChoiceSource[], from: string, to: string): Target {
  const follow = (field: Field, shape: InputShape): Field =>
    field.value === from && listsFrom(shape, sources) ? patch(field, { value: to }) : field;
  return rewriteBlocks(target, rewritingFields(follow));
}
