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

const signsOfLooks = new WeakMap<Look, readonly Sign[]>();

function signsOfLook(look: Look): readonly Sign[] {
  let signs = signsOfLooks.get(look);
  if (!signs) {
    const { sprite, costume, picture, bubble, isSeen } = look;
    const drawn: Sign = {
      kind: 'picture',
      key: `${sprite.id} ${costume}`,
      text: picture.words.join(' '),
      look,
      picture,
    };
    const said: Sign[] = bubble ? [{ kind: 'bubble', key: `${sprite.id} says ${bubble}`, text: bubble, look }] : [];
    signsOfLooks.set(look, (signs = isSeen ? [drawn, ...said] : said));
  }
  return signs;
}

export function signsAt(lab: Lab, moment: Moment): Sign[] {
  const shown = shownGauges(lab, moment).flatMap((gauge): Sign[] => {
    const value = String(moment.values[gauge.index]);
    return [
      { kind: 'variable', key: `${gauge.index} = ${value}`, text: value, gauge },
      { kind: 'monitor', key: `${gauge.index} shows`, text: gauge.name, gauge },
    ];
  });
  return [...signsOfLook(moment.stage), ...moment.looks.flatMap(signsOfLook), ...shown];
}

/** Every stay of a sign in some frames, in the order that they began. Those there at `from` begin then. */
export function showingsIn(trial: Trial, from: number, to: number): Showing[] {
  const showings: { sign: Sign; start: number; last: number }[] = [];
  const open = new Map<string, { last: number }>();
  const end = Math.min(to, trial.frame);
  for (let frame = from; frame <= end; frame++) {
    for (const sign of signsAt(trial.lab, trial.at(frame))) {
      const showing = open.get(sign.key);
      if (showing && showing.last >= frame - 1) {
        showing.last = frame;
      } else {
        const begun = { sign, start: frame, last: frame };
        open.set(sign.key, begun);
        showings.push(begun);
      }
    }
  }
  return showings.map(({ sign, start, last }) => ({ sign, start, lasts: last === end ? Infinity : last - start + 1 }));
}
