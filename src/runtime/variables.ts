import type { List, Value, Variable } from '../project/index.ts';
import type { Actor } from './actor.ts';
import { ListCell } from './list-cell.ts';
import type { Reference } from './program.ts';
import { SIZE } from './sizes.ts';
import { numberIn, otherIn, type Other } from './values.ts';

/**
 * A variable's live value. A clone has cells of its own for its sprite's variables. Numbers have a field to
 * themselves, so that compiled code can work with them without testing their type or allocating.
 */
export class Cell {
  readonly id: string;
  name: string;
  /** Always `numberIn(value)`. */
  number = NaN;
  other: Other;

  constructor(id: string, name: string, value: Value) {
    this.id = id;
    this.name = name;
    this.value = value;
  }

  get value(): Value {
    return this.other ?? this.number;
  }

  set value(value: Value) {
    this.number = typeof value === 'number' ? value : numberIn(value);
    this.other = otherIn(value);
  }
}

export function cellFor({ id, name, value }: Variable): Cell {
  return new Cell(id, name, value);
}

export function listCellFor(list: List): ListCell {
  return new ListCell(list);
}

export function named<T extends Reference>(cells: ReadonlyMap<string, T>, name: string): T | undefined {
  for (const cell of cells.values()) if (cell.name === name) return cell;
  return undefined;
}

/** By id and then by name, in the sprite and then the stage. Failing that, Scratch gives it to the stage on loading. */
function find<T extends Reference>(
  own: ReadonlyMap<string, T>,
  shared: Map<string, T>,
  { id, name }: Reference,
  create: (reference: Reference) => T,
): T {
  const found = own.get(id) ?? shared.get(id) ?? named(own, name) ?? named(shared, name);
  if (found) return found;
  const made = create({ id, name });
  shared.set(id, made);
  return made;
}

const newCell = ({ id, name }: Reference): Cell => new Cell(id, name, 0);
const newListCell = ({ id, name }: Reference): ListCell => listCellFor({ id, name, items: [] });

export function findVariable(actor: Actor, reference: Reference): Cell {
  return find(actor.variables, actor.runtime.stage.variables, reference, newCell);
}

export function findList(actor: Actor, reference: Reference): ListCell {
  return find(actor.lists, actor.runtime.stage.lists, reference, newListCell);
}

/** Finds once the variables and lists that the actor's compiled scripts name. */
export function bindVariables(actor: Actor): void {
  const { code } = actor.family;
  actor.cells = code.variables.map((reference) => findVariable(actor, reference));
  actor.listCells = code.lists.map((reference) => findList(actor, reference));
  actor.bound = undefined;
}

/** Functions that have the actor's variables and lists built in. `bind` makes them the first time that they are needed. */
export function boundTo(actor: Actor, bind: (actor: Actor) => object): object {
  let functions = (actor.bound ??= new Map()).get(bind);
  if (!functions) {
    actor.bound.set(bind, (functions = bind(actor)));
    actor.runtime.memory.take(SIZE.extra * Object.keys(functions).length);
  }
  return functions;
}

export function setVariable(actor: Actor, cell: Cell, value: Value): void {
  const { pace, trace } = actor.runtime;
  const before = cell.value;
  cell.value = value;
  if (!Object.is(before, value)) pace.rewrote = true;
  if (trace.detailed) trace.reportWrite(actor, cell, before, value);
}
