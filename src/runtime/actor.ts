import type { Picture } from '../media/index.ts';
import type { Costume, RotationStyle, Target } from '../project/index.ts';
import type { Dice, Stream } from './chance.ts';
import type { Family } from './family.ts';
import type { ListCell } from './list-cell.ts';
import { NEW_PEN, type Pen } from './pen.ts';
import { NO_EFFECTS, type GraphicEffects } from './pixels/effects.ts';
import type { Pose } from './pixels/pose.ts';
import type { Runtime } from './runtime.ts';
import type { Bubble } from './speech.ts';
import type { Thread } from './thread.ts';
import { LONGEST_TEXT_READ } from './values.ts';
import { cellFor, listCellFor, type Cell } from './variables.ts';

/**
 * The live state of the stage, a sprite or a clone. Change it through the functions of motion.ts, looks.ts and their
 * neighbours, which keep Scratch's rules.
 */
export class Actor {
  readonly runtime: Runtime;
  readonly family: Family;
  readonly isStage: boolean;
  readonly isClone: boolean;
  /** Counts the actors of a run in the order that they were made. */
  readonly serial: number;
  /** Which clone of which clone this is, as a hash. It keys the actor's random streams. */
  readonly lineage: number;
  clonesMade = 0;
  deleted = false;

  x = 0;
  y = 0;
  direction = 90;
  rotationStyle: RotationStyle = 'all around';
  draggable = false;
  dragged = false;

  size = 100;
  visible = true;
  costumeIndex = 0;
  /** Replaced, never changed in place. */
  effects: GraphicEffects = NO_EFFECTS;
  bubble: Bubble | undefined;
  /** Worked out when needed, and dropped when the costume, size, direction or effects change. */
  pose: Pose | undefined;
  /** The same for `reachOf`, with 0 for not known. */
  reach = 0;
  /** Its pose when it first tested for an edge in this costume. Scratch keeps the outline that it found then. */
  outlined: Pose | undefined;

  volume = 100;
  pitch = 0;
  pan = 0;
  instrument = 0;
  voice = 'ALTO';
  pen: Pen = NEW_PEN;

  /** Its own, by id. */
  readonly variables = new Map<string, Cell>();
  readonly lists = new Map<string, ListCell>();
  /** Those that its scripts name, its own and the stage's, in the compiler's order. */
  cells: readonly Cell[] = [];
  listCells: readonly ListCell[] = [];
  /** What `boundTo` has made. */
  bound: Map<unknown, object> | undefined;

  readonly threads: Thread[] = [];
  readonly testsThatHeld = new Set<string>();
  streams: Map<Dice, Stream> | undefined;

  constructor(runtime: Runtime, family: Family, serial: number, lineage?: number) {
    this.runtime = runtime;
    this.family = family;
    this.serial = serial;
    this.isStage = family.target.kind === 'stage';
    this.isClone = lineage !== undefined;
    this.lineage = lineage ?? 0;
  }

  get name(): string {
    return this.family.target.name;
  }

  get costume(): Costume {
    return this.family.costume(this.costumeIndex);
  }

  get picture(): Picture {
    return this.family.picture(this.costumeIndex);
  }

  /** Takes the state that a project was saved with. */
  restore(target: Target): void {
    this.costumeIndex = Math.min(Math.max(target.currentCostume, 0), target.costumes.length - 1);
    this.volume = target.volume;
    for (const variable of target.variables) this.variables.set(variable.id, cellFor(variable));
    for (const list of target.lists) this.lists.set(list.id, listCellFor(list));
    if (target.kind === 'sprite') this.copyPlace(target);
  }

  /** Takes what a clone inherits. */
  inherit(parent: Actor): void {
    this.copyPlace(parent);
    this.costumeIndex = parent.costumeIndex;
    this.effects = parent.effects;
    this.pose = parent.pose;
    this.reach = parent.reach;
    for (const [id, cell] of parent.variables) this.variables.set(id, cellFor(cell));
    for (const [id, list] of parent.lists) this.lists.set(id, listCellFor(list));
    for (const id of parent.testsThatHeld) this.testsThatHeld.add(id);
    // Scratch takes these from the sprite itself, whichever clone is the parent.
    const { original } = this.family;
    this.pen = original.pen;
    this.pitch = original.pitch;
    this.pan = original.pan;
    this.instrument = original.instrument;
    this.voice = original.voice;
  }

  /** For one that is deleted, since ended scripts, sounds and recorded events may still point to it. */
  dropData(): void {
    for (const list of this.lists.values()) list.reset([]);
    for (const cell of this.variables.values()) {
      if (typeof cell.other === 'string' && cell.other.length > LONGEST_TEXT_READ) cell.value = '';
    }
  }

  /** Notes a change that can be seen if the actor can. */
  restyled(): void {
    this.reach = 0;
    this.outlined = undefined;
    this.turned();
  }

  turned(): void {
    this.pose = undefined;
    this.runtime.pace.changed = true;
    this.runtime.pace.spend(1);
  }

  /** Scratch ends the frame after any motion or looks block of a visible sprite, even one that changed nothing. */
  requestRedraw(): void {
    if (this.visible) this.runtime.pace.redraw = true;
  }

  private copyPlace(
    from: Pick<Actor, 'x' | 'y' | 'direction' | 'size' | 'visible' | 'draggable' | 'rotationStyle'>,
  ): void {
    this.x = from.x;
    this.y = from.y;
    this.direction = from.direction;
    this.size = from.size;
    this.visible = from.visible;
    this.draggable = from.draggable;
    this.rotationStyle = from.rotationStyle;
  }
}
