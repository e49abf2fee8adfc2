import type { List, Value, Variable } from '../project/index.ts';
import type { Actor } from './actor.ts';
import type { Reference } from './program.ts';

/** A variable's live value. A clone has cells of its own for its sprite's variables. */
export interface Cell {
  readonly id: string;
  name: string;
  value: Value;
}

export interface ListCell {
  readonly id: string;
  name: string;
  items: Value[];
}

export function cellFor({ id, name, value }: Variable): Cell {
  return { id, name, value };
}

export function listCellFor({ id, name, items }: List): ListCell {
  return { id, name, items: [...items] };
}

export function named<T extends Reference>(cells: ReadonlyMap<string, T>, name: string): T | undefined {
  for (const cell of cells.values()) if (cell.name === name) return cell;
  return undefined;
}

/** By id and then by name, in the sprite and then the stage. Failing that, Scratch gives it to the stage on loading. */
function find<T extends Reference>(
  own: Map<string, T>,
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

const newCell = ({ id, name }: Reference): Cell => ({ id, name, value: 0 });
const newListCell = ({ id, name }: Reference): ListCell => ({ id, name, items: [] });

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
}

export function setVariable(actor: Actor, cell: Cell, value: Value): void {
  const { pace, trace } = actor.runtime;
  const before = cell.value;
  cell.value = value;
  if (!Object.is(before, value)) pace.changed = true;
  if (trace.detailed) trace.report(actor, { kind: 'variable', cell, before, after: value });
}
