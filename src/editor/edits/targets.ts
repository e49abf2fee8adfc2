import { targetsOf, type Project, type Sprite, type Stage, type Target } from '../../project/index.ts';
import { mapItems, patch } from './sharing.ts';

/** The sprite with this id, or else the stage. */
export function targetOf(project: Project, id: string): Target {
  return targetsOf(project).find((target) => target.id === id) ?? project.stage;
}

export function mapTargets(project: Project, change: (target: Target) => Target): Project {
  return patch(project, {
    stage: change(project.stage) as Stage,
    sprites: mapItems(project.sprites, (sprite) => change(sprite) as Sprite),
  });
}

export function updateTarget(project: Project, id: string, change: (target: Target) => Target): Project {
  return mapTargets(project, (target) => (target.id === id ? change(target) : target));
}
