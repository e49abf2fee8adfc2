import type { Monitor, Value } from '../../project/index.ts';
import type { TraceEvent } from '../../runtime/index.ts';
import type { Gauge, Lab, Moment, Trial } from '../trial/index.ts';

/** The number that a person reads in a value: 7, "Score: 7" or "0:07". NaN if there is none. */
export function numberIn(value: Value | undefined): number {
  if (typeof value !== 'string') return Number(value);
  const clock = /(\d+):(\d\d?)\b/.exec(value);
  if (clock) return 60 * Number(clock[1]) + Number(clock[2]);
  return Number(/-?\d+(\.\d+)?/.exec(value)?.[0] ?? NaN);
}

export function reading({ values }: Moment, gauge: Gauge): number {
  return numberIn(values[gauge.index]);
}

/** A variable or list that moved, and the event that moved it. */
export interface Change {
  readonly gauge: Gauge;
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
      const by = numberIn(event.after) - (numberIn(event.before) || 0);
      return by ? [{ gauge, by, event }] : [];
    }
    // A list's events do not say by how much, so the first of a frame stands for them all.
    const key = `${gauge.index} ${event.frame}`;
    const by = reading(trial.at(event.frame), gauge) - reading(trial.at(event.frame - 1), gauge);
    return by !== 0 && !listsSeen.has(key) && listsSeen.add(key) ? [{ gauge, by, event }] : [];
  });
}

export function gaugeShownBy({ gauges, project }: Lab, monitor: Monitor): Gauge | undefined {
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
