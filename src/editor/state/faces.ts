import { computed } from '@preact/signals';
import { targetsOf, type Sprite, type Stage, type Target } from '../../project/index.ts';
import { patch, sameOr } from '../edits/sharing.ts';
import { project, target } from './store.ts';

const UNSCRIPTED = { scripts: [], comments: [] };

let last: readonly Target[] = [];

/** The stage and then the sprites, without their scripts, so that editing blocks redraws nothing that shows them. */
export const faces = computed(() => {
  const next = targetsOf(project.value).map((each, index): Target => {
    const [face, before] = [{ ...each, ...UNSCRIPTED }, last[index]];
    return before?.id === face.id && patch(before, face) === before ? before : face;
  });
  last = sameOr(last, next);
  return last as readonly [Stage, ...Sprite[]];
});

export const selectedId = computed(() => target.value.id);

export const selectedFace = computed(() => faces.value.find(({ id }) => id === selectedId.value) ?? faces.value[0]);
