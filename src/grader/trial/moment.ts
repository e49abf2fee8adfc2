import type { Picture } from '../../media/index.ts';
import type { Monitor, RotationStyle, Target, Value } from '../../project/index.ts';
import type { Actor, Cell, GraphicEffects, ListCell, Runtime } from '../../runtime/index.ts';
import type { Gauge } from './lab.ts';
import { actorBySerial } from './steps.ts';

/** From this ghost effect on, a person no longer makes a sprite out. */
const UNSEEN_GHOST = 92;

/** How the stage, or a shown sprite or clone, stood at the end of a frame. */
export interface Look {
  readonly serial: number;
  readonly sprite: Target;
  readonly isClone: boolean;
  readonly x: number;
  readonly y: number;
  readonly direction: number;
  readonly rotationStyle: RotationStyle;
  readonly size: number;
  readonly costume: number;
  readonly picture: Picture;
  readonly effects: GraphicEffects;
  readonly bubble: string | undefined;
  /** False for one that is shown but too faint or empty to see. It still touches things. */
  readonly isSeen: boolean;
}

/** What one frame left on the stage. */
export interface Moment {
  readonly frame: number;
  readonly stage: Look;
  /** From the back to the front. */
  readonly looks: readonly Look[];
  /** By the index of a gauge. */
  readonly values: readonly Value[];
  readonly monitors: readonly Monitor[];
}

export function lookAt({ looks }: Moment, serial: number): Look | undefined {
  return looks.find((look) => look.serial === serial);
}

function isAsBefore(actor: Actor, look: Look): boolean {
  return (
    actor.x === look.x &&
    actor.y === look.y &&
    actor.direction === look.direction &&
    actor.costumeIndex === look.costume &&
    actor.size === look.size &&
    actor.effects === look.effects &&
    actor.rotationStyle === look.rotationStyle &&
    actor.bubble?.text === look.bubble
  );
}

function read(cell: Cell | ListCell | undefined): Value {
  return cell && 'items' in cell ? cell.length : (cell?.value ?? 0);
}

/** Takes a moment of a running game after each frame, sharing with the last one whatever has not changed. */
export class Camera {
  /** How many looks of the last moment are not shared. */
  newLooks = 0;
  private readonly runtime: Runtime;
  private readonly cells: readonly (Cell | ListCell | undefined)[];
  private readonly lastLooks: (Look | undefined)[] = [];
  private lastValues: readonly Value[] = [];

  constructor(runtime: Runtime, gauges: readonly Gauge[]) {
    this.runtime = runtime;
    this.cells = gauges.map(({ id, owner, isList }) => {
      const actor = actorBySerial(runtime, owner);
      return (isList ? actor?.lists : actor?.variables)?.get(id);
    });
  }

  take(): Moment {
    const { clock, stage, cast, monitors } = this.runtime;
    const looks: Look[] = [];
    this.newLooks = 0;
    for (const actor of cast.layers) if (actor.visible) looks.push(this.lookOf(actor));
    if (this.cells.some((cell, index) => read(cell) !== this.lastValues[index])) this.lastValues = this.cells.map(read);
    return { frame: clock.frame, stage: this.lookOf(stage), looks, values: this.lastValues, monitors: monitors.all };
  }

  private lookOf(actor: Actor): Look {
    const last = this.lastLooks[actor.serial];
    if (last && isAsBefore(actor, last)) return last;
    this.newLooks++;
    const { serial, isClone, x, y, direction, rotationStyle, size, effects, picture } = actor;
    return (this.lastLooks[serial] = {
      serial,
      sprite: actor.family.target,
      isClone,
      x,
      y,
      direction,
      rotationStyle,
      size,
      costume: actor.costumeIndex,
      picture,
      effects,
      bubble: actor.bubble?.text,
      isSeen: effects.ghost < UNSEEN_GHOST && picture.width > 0,
    });
  }
}
