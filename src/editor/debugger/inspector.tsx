import type { VNode } from 'preact';
import type { Value } from '../../project/index.ts';
import type { Actor, ListCell } from '../../runtime/index.ts';
import { Labelled } from '../../ui/index.ts';
import { live } from '../state/live.ts';
import { target } from '../state/store.ts';
import { inspected } from './debugging.ts';
import { text } from './messages.ts';

type Row = readonly [name: string, value: Value];

const MOST_LETTERS = 200;
const MOST_ITEMS = 20;

function shown(value: Value): string {
  return typeof value === 'number' ? `${Number(value.toFixed(6))}` : `${value}`.slice(0, MOST_LETTERS);
}

/** A clone's number stays the same for as long as it lives. */
export function nameOf(actor: Actor): string {
  if (actor.isStage) return text('stage');
  return actor.isClone ? text('clone', { name: actor.name, number: actor.serial }) : actor.name;
}

function looksOf(actor: Actor): Row[] {
  if (actor.isStage) return [[text('backdrop'), actor.costume.name]];
  const keys = ['x', 'y', 'direction', 'size', 'visible'] as const;
  return [...keys.map((key): Row => [text(key), actor[key]]), [text('costume'), actor.costume.name]];
}

function dataOf({ variables, lists }: Actor): Row[] {
  const listed = (list: ListCell): string => {
    const first = Array.from({ length: Math.min(list.length, MOST_ITEMS) }, (_, index) => shown(list.at(index + 1)));
    return text('items', { count: list.length, items: first.join(', ') });
  };
  return [
    ...[...variables.values()].map(({ name, value }): Row => [name, value]),
    ...[...lists.values()].map((list): Row => [list.name, listed(list)]),
  ];
}

function Values({ title, rows }: { title?: string; rows: readonly Row[] }): VNode | null {
  if (rows.length === 0) return null;
  return (
    <>
      {title && <h3>{title}</h3>}
      <table class="values">
        <tbody>
          {rows.map(([name, value], index) => (
            <tr key={index}>
              <th scope="row" class="clipped">
                {name}
              </th>
              <td class="clipped" title={shown(value)}>
                {shown(value)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** The values of the selected sprite, or of any one of its clones, as they change. */
export function Inspector(): VNode | null {
  const running = live();
  const family = running?.cast.families.get(target.value.id);
  if (!running || !family) return null;
  const { members, original } = family;
  const actor = members.find((member) => member === inspected.value) ?? original;
  const choose = (serial: string): void => void (inspected.value = members.find((each) => `${each.serial}` === serial));
  return (
    <>
      <Labelled label={text('look-at')}>
        <select class="input" value={actor.serial} onInput={(event) => choose(event.currentTarget.value)}>
          {members.map((member) => (
            <option key={member.serial} value={member.serial}>
              {nameOf(member)}
            </option>
          ))}
        </select>
      </Labelled>
      <Values rows={looksOf(actor)} />
      {!actor.isStage && <Values title={text('own')} rows={dataOf(actor)} />}
      <Values title={text('shared')} rows={dataOf(running.stage)} />
    </>
  );
}
