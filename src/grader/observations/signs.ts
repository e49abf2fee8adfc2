import type { Picture } from '../../media/index.ts';
import type { Gauge, Lab, Look, Moment, Trial } from '../trial/index.ts';
import { shownGauges } from './readings.ts';

/** Something on the stage that may tell the player something. */
export type Sign = {
  /** The same whenever and wherever it shows. */
  readonly key: string;
  /** What can be read without looking at pixels. */
  readonly text: string;
} & (
  | { readonly kind: 'bubble'; readonly look: Look }
  | { readonly kind: 'picture'; readonly look: Look; readonly picture: Picture }
  | { readonly kind: 'variable' | 'monitor'; readonly gauge: Gauge }
);

/** One unbroken stay of a sign. */
export interface Showing {
  readonly sign: Sign;
  readonly start: number;
  /** In frames. Infinity if it was still there at the end. */
  readonly lasts: number;
}

function signsOfLook(look: Look): Sign[] {
  const { sprite, costume, picture, bubble, isSeen } = look;
  const drawn: Sign = { kind: 'picture', key: `${sprite.id} ${costume}`, text: picture.words.join(' '), look, picture };
  const said: Sign[] = bubble ? [{ kind: 'bubble', key: `${sprite.id} says ${bubble}`, text: bubble, look }] : [];
  return isSeen ? [drawn, ...said] : said;
}

function signsOfGauge(gauge: Gauge, { values }: Moment): Sign[] {
  const value = String(values[gauge.index]);
  return [
    { kind: 'variable', key: `${gauge.index} = ${value}`, text: value, gauge },
    { kind: 'monitor', key: `${gauge.index} shows`, text: gauge.name, gauge },
  ];
}

export function signsAt(lab: Lab, moment: Moment): Sign[] {
  const shown = shownGauges(lab, moment).flatMap((gauge) => signsOfGauge(gauge, moment));
  return [...signsOfLook(moment.stage), ...moment.looks.flatMap(signsOfLook), ...shown];
}

interface Stay {
  readonly sign: Sign;
  readonly start: number;
  last: number;
}

function showsTheSame(a: Look, b: Look): boolean {
  return a.costume === b.costume && a.bubble === b.bubble && a.isSeen === b.isSeen;
}

/** Every stay of a sign in some frames, in the order that they began. Those there at `from` begin then. */
export function showingsIn(trial: Trial, from: number, to: number): Showing[] {
  const stays: Stay[] = [];
  const open = new Map<string, Stay>();
  const end = Math.min(to, trial.frame);
  const stayOf = (sign: Sign, frame: number): Stay => {
    const stay = open.get(sign.key);
    if (stay && stay.last >= frame - 1) return stay;
    const begun = { sign, start: frame, last: frame };
    open.set(sign.key, begun);
    stays.push(begun);
    return begun;
  };
  // Most sprites and monitors show what they did a frame ago, so their stays are kept at hand.
  const bySerial: ({ look: Look; frame: number; stays: Stay[] } | undefined)[] = [];
  let monitored: { moment: Moment; gauges: Gauge[]; stays: Stay[] } | undefined;
  for (let frame = from; frame <= end; frame++) {
    const moment = trial.at(frame);
    for (const look of [moment.stage, ...moment.looks]) {
      let known = bySerial[look.serial];
      if (known?.frame !== frame - 1 || !showsTheSame(known.look, look)) {
        known = bySerial[look.serial] = { look, frame, stays: signsOfLook(look).map((sign) => stayOf(sign, frame)) };
      }
      known.frame = frame;
      for (const stay of known.stays) stay.last = frame;
    }
    const gauges = monitored?.moment.monitors === moment.monitors ? monitored.gauges : shownGauges(trial.lab, moment);
    if (
      monitored?.gauges !== gauges ||
      gauges.some(({ index }) => monitored?.moment.values[index] !== moment.values[index])
    ) {
      const signs = gauges.flatMap((gauge) => signsOfGauge(gauge, moment));
      monitored = { moment, gauges, stays: signs.map((sign) => stayOf(sign, frame)) };
    }
    for (const stay of monitored.stays) stay.last = frame;
  }
  return stays.map(({ sign, start, last }) => ({ sign, start, lasts: last === end ? Infinity : last - start + 1 }));
}
