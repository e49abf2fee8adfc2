import type { Monitor, Value } from '../../project/index.ts';
import type { TraceEvent } from '../../runtime/index.ts';
import { lookAt, type Gauge, type Lab, type Moment, type Trial } from '../trial/index.ts';
import { pairs } from './lists.ts';

/** The number that a person reads in a value: 7, "Score: 7" or "0:07". NaN if there is none. */
export function numberIn(value: Value | undefined): number {
  if (typeof value !== 'string') return Number(value);
  const clock = /(\d+):(\d\d?)\b/.exec(value);
  if (clock) return 60 * Number(clock[1]) + Number(clock[2]);
  return Number(/-?\d+(\.\d+)?/.exec(value)?.[0] ?? NaN);
}

export function reading(moment: Moment, gauge: Gauge): number {
  return numberIn(gauge.isSpeech ? (lookAt(moment, gauge.owner)?.bubble ?? '') : moment.values[gauge.index]);
}

/** A variable or list that moved, and the event that moved it. */
export interface Change {
  readonly gauge: Gauge;
  readonly before: number;
  readonly by: number;
  readonly event: TraceEvent;
}

export function gaugeOf({ gauges, project }: Lab, event: TraceEvent): Gauge | undefined {
  if (event.kind !== 'variable' && event.kind !== 'list') return undefined;
  const alike = gauges.filter(({ id, isList }) => id === event.cell.id && isList === (event.kind === 'list'));
  return (
    alike.find(({ owner }) => owner === event.actor.serial) ??
    alike.find(({ targetId }) => targetId === project.stage.id)
  );
}

export function changesIn(trial: Trial, events: readonly TraceEvent[]): Change[] {
  const listsSeen = new Set<string>();
  return events.flatMap((event): Change[] => {
    const gauge = gaugeOf(trial.lab, event);
    if (!gauge) return [];
    if (event.kind === 'variable') {
      const before = numberIn(event.before) || 0;
      const by = numberIn(event.after) - before;
      return by ? [{ gauge, before, by, event }] : [];
    }
    // A list's events do not say by how much, so the first of a frame stands for them all.
    const key = `${gauge.index} ${event.frame}`;
    const before = reading(trial.at(event.frame - 1), gauge);
    const by = reading(trial.at(event.frame), gauge) - before;
    return by !== 0 && !listsSeen.has(key) && listsSeen.add(key) ? [{ gauge, before, by, event }] : [];
  });
}

/** The changes of one variable, or of the number that one sprite says, in the frames after `from`. */
export function changesOf(trial: Trial, gauge: Gauge, from: number, to: number = trial.frame): Change[] {
  const events = trial.eventsBetween(from, to);
  if (!gauge.isSpeech) return changesIn(trial, events).filter((change) => change.gauge === gauge);
  const said = events.flatMap((event) =>
    event.kind === 'speech' && event.actor.serial === gauge.owner ? { event, value: numberIn(event.text) } : [],
  );
  const numbers = said.filter(({ value }) => !Number.isNaN(value));
  return pairs(numbers).flatMap(([{ value: before }, { value, event }]) =>
    value === before ? [] : { gauge, before, by: value - before, event },
  );
}

function gaugeShownBy({ gauges, project }: Lab, monitor: Monitor): Gauge | undefined {
  const isList = 'LIST' in monitor.params;
  const name = monitor.params[isList ? 'LIST' : 'VARIABLE'];
  const owner = monitor.spriteId ?? project.stage.id;
  const own = gauges.filter((gauge) => gauge.targetId === owner && gauge.isList === isList);
  return own.find(({ id }) => id === monitor.id) ?? own.find((gauge) => gauge.name === name);
}

/** The variables and lists whose monitors are on the stage. */
export function shownGauges(lab: Lab, { monitors }: Moment): Gauge[] {
  return monitors.flatMap((monitor) => (monitor.visible && gaugeShownBy(lab, monitor)) || []);
}

/** Whether a text holds a number, by itself. */
export function holdsNumber(text: string, wanted: number): boolean {
  return (text.match(/-?\d+(\.\d+)?/g) ?? []).some((number) => Number(number) === wanted);
}
