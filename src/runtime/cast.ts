import type { Target } from '../project/index.ts';
import { Actor } from './actor.ts';
import { mix } from './chance.ts';
import { Family } from './family.ts';
import type { TargetCode, Trigger } from './program.ts';
import type { Runtime } from './runtime.ts';
import { clamp } from './values.ts';

/** Who is on the stage, and in which layer. */
export class Cast {
  /** The stage and the sprites, by target id. */
  readonly families = new Map<string, Family>();
  /** Sprites and clones, from the back to the front. */
  readonly layers: Actor[] = [];
  cloneCount = 0;
  private readonly runtime: Runtime;
  private spritesByName = new Map<string, Family>();
  private triggers = new Set<Trigger | undefined>();
  private actorsMade = 0;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  /** The sprite itself, never a clone or the stage. */
  sprite(name: string): Actor | undefined {
    return this.spritesByName.get(name)?.original;
  }

  hasHats(trigger: Trigger): boolean {
    return this.triggers.has(trigger);
  }

  /** Brings in the stage, or a sprite in front of the others. */
  add(target: Target, code: TargetCode): Actor {
    const family = new Family(this.runtime, target, code, this.actorsMade++);
    this.families.set(target.id, family);
    if (target.kind === 'sprite') this.layers.push(family.original);
    return family.original;
  }

  /** Learns the sprites' names and hats. Of two with one name, the first in the list has it. */
  survey(sprites: readonly Target[]): void {
    this.triggers = new Set();
    for (const { code } of this.families.values()) for (const { trigger } of code.entries) this.triggers.add(trigger);
    this.spritesByName = new Map();
    for (const { id, name } of sprites.toReversed()) {
      const family = this.families.get(id);
      if (family) this.spritesByName.set(name, family);
    }
  }

  /** Puts a new clone just behind its parent. */
  addClone(parent: Actor): Actor {
    const lineage = mix(parent.lineage, ++parent.clonesMade);
    const clone = new Actor(this.runtime, parent.family, this.actorsMade++, lineage);
    clone.inherit(parent);
    parent.family.members.push(clone);
    this.layers.splice(Math.max(this.layers.indexOf(parent), 0), 0, clone);
    this.cloneCount++;
    return clone;
  }

  remove(actor: Actor): void {
    const { members, target } = actor.family;
    actor.deleted = true;
    members.splice(members.indexOf(actor), 1);
    this.layers.splice(this.layers.indexOf(actor), 1);
    if (actor.isClone) this.cloneCount--;
    else this.families.delete(target.id);
  }

  /** Moves forward by some layers, or backward if negative. Infinity goes all the way. */
  shiftLayer(actor: Actor, count: number): void {
    const from = this.layers.indexOf(actor);
    const to = Math.trunc(clamp(from + count, 0, this.layers.length - 1));
    if (from < 0 || to === from) return;
    this.layers.splice(from, 1);
    this.layers.splice(to, 0, actor);
    this.runtime.pace.changed = true;
  }
}
