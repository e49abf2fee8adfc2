import type { Message } from '../messages/index.ts';
import type { Actor } from './actor.ts';
import type { ListCell } from './list-cell.ts';
import { say } from './messages.ts';
import type { Runtime } from './runtime.ts';
import { SIZE, sizeOfValue, sizeOfValues } from './sizes.ts';
import type { Cell } from './variables.ts';

type Holder = 'variable' | 'list' | 'clones' | 'scripts' | 'calls' | 'questions';

/** The name is that of the variable, the list or the sprite. */
type Visit = (holder: Holder, name: string, size: number) => void;

function sizeOfVariable({ other }: Cell): number {
  return SIZE.variable + sizeOfValue(other);
}

function sizeOfList({ room, length, others }: ListCell): number {
  return SIZE.list + SIZE.item * Math.max(room, length) + sizeOfValues(others);
}

/** Whether it holds more than a person would type in. */
export function isBulky(cell: Cell | ListCell): boolean {
  return ('items' in cell ? sizeOfList(cell) : sizeOfVariable(cell)) > 100_000;
}

function sizeOfShell({ cells, listCells, streams, bound }: Actor): number {
  let extras = streams?.size ?? 0;
  for (const functions of bound?.values() ?? []) extras += Object.keys(functions).length;
  return SIZE.actor + SIZE.local * (cells.length + listCells.length) + SIZE.extra * extras;
}

/** With its own variables and lists, but not its scripts. */
export function sizeOfActor(actor: Actor): number {
  let size = sizeOfShell(actor);
  for (const cell of actor.variables.values()) size += sizeOfVariable(cell);
  for (const list of actor.lists.values()) size += sizeOfList(list);
  return size;
}

function visitHoldings({ stage, cast, scheduler, questions }: Runtime, visit: Visit): void {
  // A deleted clone lasts for as long as its scripts are listed.
  const actors = new Set([stage, ...cast.layers]);
  for (const thread of scheduler.threads) {
    actors.add(thread.actor);
    visit('scripts', thread.actor.name, SIZE.thread * (1 + thread.awaited.length));
    visit('calls', thread.actor.name, thread.sizeOfCalls());
  }
  for (const actor of actors) {
    if (actor.isClone) {
      visit('clones', actor.name, sizeOfActor(actor));
      continue;
    }
    visit('scripts', actor.name, sizeOfShell(actor));
    for (const cell of actor.variables.values()) visit('variable', cell.name, sizeOfVariable(cell));
    for (const list of actor.lists.values()) visit('list', list.name, sizeOfList(list));
  }
  for (const { actor, text } of questions.queue) visit('questions', actor.name, SIZE.question + sizeOfValue(text));
}

/** All that a project's scripts make a run hold at this moment. A text counts once for each place that it is in. */
export function sizeOfRun(runtime: Runtime): number {
  let total = 0;
  visitHoldings(runtime, (_holder, _name, size) => (total += size));
  return total;
}

/** A sentence that names what holds the most. */
export function largestHolding(runtime: Runtime): Message {
  const sizes = new Map<string, number>();
  let largest = { holder: 'scripts' as Holder, name: '', size: 0 };
  visitHoldings(runtime, (holder, name, more) => {
    const key = `${holder} ${name}`;
    const size = (sizes.get(key) ?? 0) + more;
    sizes.set(key, size);
    if (size > largest.size) largest = { holder, name, size };
  });
  return say(`held-by-${largest.holder}`, { name: largest.name });
}
