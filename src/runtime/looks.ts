import type { Value } from '../project/index.ts';
import type { Actor } from './actor.ts';
import { roll, type Dice } from './chance.ts';
import { startHats } from './hats.ts';
import { STAGE_HEIGHT, STAGE_WIDTH } from './pixels/box.ts';
import { NO_EFFECTS, type GraphicEffect } from './pixels/effects.ts';
import type { Thread } from './thread.ts';
import { clamp, comparable, wrap } from './values.ts';

/** Scratch keeps a costume at least this many pixels across, and at most this many stages. */
const SMALLEST_SIDE = 5;
const LARGEST_IN_STAGES = 1.5;

export function setVisible(actor: Actor, visible: boolean): void {
  if (actor.isStage) return;
  const { pace, trace } = actor.runtime;
  if (visible !== actor.visible) {
    pace.changed = true;
    if (actor.bubble) pace.redraw = true;
  }
  actor.visible = visible;
  actor.requestRedraw();
  if (trace.detailed) trace.report(actor, { kind: 'visibility', visible });
}

export function limitedSize({ picture: { width, height } }: Actor, size: number): number {
  const least = Math.min(1, Math.max(SMALLEST_SIDE / width, SMALLEST_SIDE / height));
  const most = Math.min((LARGEST_IN_STAGES * STAGE_WIDTH) / width, (LARGEST_IN_STAGES * STAGE_HEIGHT) / height);
  return clamp(size / 100, least, most) * 100;
}

export function setSize(actor: Actor, size: number): void {
  if (actor.isStage || Number.isNaN(size)) return;
  const { trace } = actor.runtime;
  const before = actor.size;
  actor.size = limitedSize(actor, size);
  if (actor.size !== before) actor.restyled();
  actor.requestRedraw();
  if (trace.detailed) trace.reportChange(actor, 'size', before, actor.size);
}

/** By index from 0, rounded and wrapped. It starts no backdrop hats. */
export function setCostume(actor: Actor, index: number): void {
  const { trace } = actor.runtime;
  const before = actor.costumeIndex;
  const { length } = actor.family.target.costumes;
  // Rounding can push the wrap of a huge number out of range.
  actor.costumeIndex = Number.isFinite(index) ? clamp(wrap(Math.round(index), length), 0, length - 1) : 0;
  if (actor.costumeIndex !== before) actor.restyled();
  actor.requestRedraw();
  if (trace.detailed) trace.reportChange(actor, 'costume', before, actor.costumeIndex);
}

/** A number is a position. Text is a name, then `next costume` or the like, then a position. */
function indexFor(actor: Actor, wanted: Value, noun: 'costume' | 'backdrop'): number | undefined {
  if (typeof wanted === 'number') return wanted - 1;
  const name = String(wanted);
  const index = actor.family.target.costumes.findIndex((costume) => costume.name === name);
  if (index >= 0) return index;
  if (name === `next ${noun}`) return actor.costumeIndex + 1;
  if (name === `previous ${noun}`) return actor.costumeIndex - 1;
  const position = comparable(wanted);
  return Number.isNaN(position) ? undefined : position - 1;
}

export function switchCostume(actor: Actor, wanted: Value): void {
  const index = indexFor(actor, wanted, 'costume');
  if (index !== undefined) setCostume(actor, index);
}

function otherBackdrop(actor: Actor, dice: Dice): number | undefined {
  const { stage } = actor.runtime;
  const others = stage.family.target.costumes.length - 1;
  if (others === 0) return undefined;
  const pick = Math.floor(roll(actor, dice) * others);
  return pick >= stage.costumeIndex ? pick + 1 : pick;
}

/** Shows a backdrop by index, if one is given, and starts the hats of the one that then shows. */
export function showBackdrop({ runtime }: Actor, index: number | undefined): Thread[] {
  if (index !== undefined) setCostume(runtime.stage, index);
  const { name } = runtime.stage.costume;
  return startHats(runtime, 'backdrop', name, runtime.trace.because({ kind: 'backdrop', name }));
}

export function switchBackdrop(actor: Actor, wanted: Value, dice: Dice): Thread[] {
  const index = indexFor(actor.runtime.stage, wanted, 'backdrop');
  return showBackdrop(actor, index ?? (wanted === 'random backdrop' ? otherBackdrop(actor, dice) : undefined));
}

export function setEffect(actor: Actor, effect: GraphicEffect, amount: number): void {
  const { trace } = actor.runtime;
  let limited = amount;
  if (effect === 'ghost') limited = clamp(amount, 0, 100);
  if (effect === 'brightness') limited = clamp(amount, -100, 100);
  if (limited !== actor.effects[effect]) {
    const effects = { ...actor.effects };
    effects[effect] = limited;
    actor.effects = effects;
    actor.restyled();
  }
  actor.requestRedraw();
  if (trace.detailed) trace.report(actor, { kind: 'graphic-effect' });
}

export function clearEffects(actor: Actor): void {
  const { trace } = actor.runtime;
  actor.requestRedraw();
  if (actor.effects === NO_EFFECTS) return;
  actor.effects = NO_EFFECTS;
  actor.restyled();
  if (trace.detailed) trace.report(actor, { kind: 'graphic-effect' });
}
