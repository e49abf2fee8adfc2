import { targetsOf, wrapDirection, type Sprite, type Target } from '../project/index.ts';
import type { Actor } from './actor.ts';
import { removeActor } from './clones.ts';
import type { Family } from './family.ts';
import { limitedSize } from './looks.ts';
import { place } from './motion.ts';
import type { Reference, TargetCode } from './program.ts';
import type { Runtime } from './runtime.ts';
import { bindVariables, cellFor, listCellFor } from './variables.ts';

const PLACE_KEYS = ['x', 'y', 'direction', 'size', 'visible', 'draggable', 'rotationStyle'] as const;

export function codeOf(code: ReadonlyMap<string, TargetCode>, target: Target): TargetCode {
  const found = code.get(target.id);
  if (!found) throw new Error(`${target.name} was not compiled`);
  return found;
}

/** Makes the cast match the runtime's project, at loading and after each edit. */
export function followProject(runtime: Runtime, code: ReadonlyMap<string, TargetCode>): void {
  const { cast, project } = runtime;
  const wanted = new Set(targetsOf(project).map((target) => target.id));
  for (const [id, family] of cast.families) {
    if (!wanted.has(id)) family.members.toReversed().forEach(removeActor);
  }
  for (const target of [project.stage, ...project.sprites.toSorted((a, b) => a.layer - b.layer)]) {
    const family = cast.families.get(target.id);
    if (family) followTarget(family, target, codeOf(code, target));
    else settle(cast.add(target, codeOf(code, target)));
  }
  cast.survey(project.sprites);
  for (const family of cast.families.values()) family.members.forEach(bindVariables);
  runtime.monitors.update(project.monitors);
}

/** Brings a saved direction into range. Scratch leaves a saved position and size as they are. */
function settle(actor: Actor): void {
  actor.direction = wrapDirection(actor.direction);
}

function followTarget(family: Family, target: Target, code: TargetCode): void {
  const before = family.target;
  family.update(target, code);
  if (target === before) return;
  const scriptIds = new Set(target.scripts.flatMap((script) => script.blocks.map((block) => block.id)));
  for (const actor of family.members) {
    followCells(actor.variables, before.variables, target.variables, cellFor, (a, b) => a.value === b.value);
    followCells(actor.lists, before.lists, target.lists, listCellFor, (a, b) => a.items === b.items);
    if (target.costumes !== before.costumes) followCostumes(actor, before, target);
    for (const thread of actor.threads) if (!scriptIds.has(thread.entry.id)) thread.end();
  }
  const { original } = family;
  if (target.currentCostume !== before.currentCostume && target.costumes[target.currentCostume]) {
    original.costumeIndex = target.currentCostume;
    original.restyled();
  }
  if (target.volume !== before.volume) original.volume = target.volume;
  if (target.kind === 'sprite' && before.kind === 'sprite') followPlace(original, before, target);
}

/** Adds, renames and deletes variables or lists. A live value stays unless the edit gave a new one. */
function followCells<Saved extends Reference, Live extends { name: string }>(
  cells: Map<string, Live>,
  before: readonly Saved[],
  after: readonly Saved[],
  create: (saved: Saved) => Live,
  sameValue: (a: Saved, b: Saved) => boolean,
): void {
  if (before === after) return;
  const gone = new Map(before.map((saved) => [saved.id, saved]));
  for (const saved of after) {
    const old = gone.get(saved.id);
    const cell = cells.get(saved.id);
    if (cell && old && sameValue(old, saved)) cell.name = saved.name;
    else cells.set(saved.id, create(saved));
    gone.delete(saved.id);
  }
  for (const id of gone.keys()) cells.delete(id);
}

/** Keeps an actor in the costume that it wore, wherever that now is in the list. */
function followCostumes(actor: Actor, before: Target, after: Target): void {
  const worn = before.costumes[actor.costumeIndex];
  const moved = after.costumes.findIndex((costume) => costume === worn);
  actor.costumeIndex = moved >= 0 ? moved : Math.min(actor.costumeIndex, after.costumes.length - 1);
  actor.restyled();
}

function followPlace(actor: Actor, before: Sprite, after: Sprite): void {
  const changed = PLACE_KEYS.filter((key) => after[key] !== before[key]);
  if (changed.length === 0) return;
  Object.assign(actor, Object.fromEntries(changed.map((key) => [key, after[key]])));
  settle(actor);
  if (changed.includes('size')) actor.size = limitedSize(actor, actor.size);
  actor.restyled();
  if (changed.includes('x') || changed.includes('y')) place(actor, actor.x, actor.y);
}
