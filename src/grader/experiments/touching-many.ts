import { defineMessages } from '../../messages/index.ts';
import { distance, newsOfEnd, reading, stopAllIn } from '../observations/index.ts';
import { lookAt, seconds, setTo, type Gauge, type Look, type Trial } from '../trial/index.ts';
import { PARTING, touch, touchDeed, type Meeting } from './contact.ts';
import { effectsOf } from './encounters.ts';
import { remembered, type Game } from './game.ts';
import type { Wanted } from './kinds.ts';
import { lifelineName } from './lifelines.ts';
import { IN_THE_END, Outcome } from './outcome.ts';
import { actorOf } from './responses.ts';
import { steeringOf } from './steering.ts';
import { mainSurvey } from './survey.ts';

const say = defineMessages('touching-many', {
  weaken: 'To save time, I take {variable} nearly to the end.',
  again: 'I made {player} touch {other} again and again.',
});

const MOST_TOUCHES = 80;
const LONGEST_BATTERING = seconds(30);
/** The time between two pick-ups, if the clock allows it, and the extra time for a win that comes too early to show. */
const PACE = seconds(0.8);
const BEFORE_THE_LAST = seconds(2.5);
/** How long a new level, or the next item, may take to appear. */
const LONGEST_GAP = seconds(5);
const FEW_HITS = 4;

function isOver(game: Game, trial: Trial, from: number): boolean {
  const player = steeringOf(game)?.player;
  return !player || !actorOf(trial, player) || (stopAllIn(trial, from) ?? newsOfEnd(trial, from)) !== undefined;
}

export interface Collection {
  /** One for each pick-up, in order. They share a trial. */
  readonly outcomes: readonly Outcome[];
  /** How many were still on the stage when the game ended, or when the grader gave up. */
  readonly left: number;
}

/** Picks up everything of a kind, one by one, at a person's pace. It goes on through new levels if `toTheEnd`. */
export function collect(game: Game, trial: Trial, wanted: Wanted, toTheEnd: boolean): Collection {
  const steering = steeringOf(game);
  const outcomes: Outcome[] = [];
  const taken = new Map<number, Look>();
  const isThere = (look: Look): boolean => {
    const before = taken.get(look.serial);
    return look.isSeen && wanted(look) && (!before || (toTheEnd && isBack(trial, before, outcomes)));
  };
  const remaining = (): Look[] => trial.now.looks.filter(isThere);
  const survey = mainSurvey(game);
  const time = survey.to < survey.trial.frame ? survey.to - trial.frame : Infinity;
  trial.until(() => remaining().length > 0, LONGEST_GAP);
  trial.wait(Math.min(seconds(0.5), time / 20));
  const pace = Math.max(2, Math.min(PACE, Math.floor(time / (3 * remaining().length + 8))));
  let left = remaining().length;
  while (steering && outcomes.length < MOST_TOUCHES) {
    const [subject, ...others] = remaining();
    if (!subject) break;
    const touched = touch(game, trial, subject.serial);
    taken.set(subject.serial, subject);
    if (!touched) continue;
    const { from } = touched;
    outcomes.push(
      new Outcome({ trial, from, at: trial.frame, subject, deed: touchDeed(steering, subject.sprite.name) }),
    );
    left = others.length;
    trial.wait(left === 1 && pace === PACE ? BEFORE_THE_LAST : pace);
    if (left === 0 && toTheEnd)
      trial.until(() => remaining().length > 0 || stopAllIn(trial, from) !== undefined, LONGEST_GAP);
    const goesOn = left === 0 && remaining().length > 0 && stopAllIn(trial, from) === undefined;
    if (isOver(game, trial, from) && !goesOn) break;
  }
  trial.do({ shield: steering?.party ?? null, except: [] });
  return { outcomes, left };
}

/** Whether something that was picked up has been hidden and shown again, or has jumped elsewhere to be taken anew. */
function isBack(trial: Trial, before: Look, outcomes: readonly Outcome[]): boolean {
  const since = outcomes.findLast(({ subject }) => subject?.serial === before.serial)?.from ?? trial.frame;
  const now = lookAt(trial.now, before.serial);
  const wasGone = trial.moments.slice(since).some((moment) => !lookAt(moment, before.serial));
  return wasGone || (!!now && distance(now, before) > 30 && now === lookAt(trial.at(trial.frame - 1), before.serial));
}

/** Leaves a few hits' worth of a variable that hits wear down. */
function weaken(trial: Trial, gauge: Gauge, hit: number): void {
  const value = reading(trial.now, gauge);
  const spare = Math.floor(value / hit) - FEW_HITS;
  if (spare <= 0 || gauge.isList) return;
  trial.do(setTo(gauge, value - spare * hit), say('weaken', { variable: gauge.name }));
}

/** The touch that ends the game: the first, or with hit points the last of many. */
export const finalTouch = remembered((game, meeting: Meeting, wanted: Wanted): Outcome => {
  const { lowers, raises, news, stops } = effectsOf(game, meeting);
  const steering = steeringOf(game);
  if (!steering || !meeting.isFelt || news || stops || meeting.stopAll(IN_THE_END) !== undefined) return meeting;
  const trial = meeting.trial.rewoundTo(meeting.at + PARTING + 1);
  if (isOver(game, trial, meeting.from)) return meeting;
  for (const gauge of [...lowers, ...raises]) trial.orders.delete(lifelineName(gauge));
  for (const gauge of lowers) {
    const hit = meeting.changes().find((change) => change.gauge === gauge)?.by ?? 0;
    if (hit < 0) weaken(trial, gauge, -hit);
  }
  const deed = say('again', { player: steering.player.name, other: meeting.subject?.sprite.name ?? '' });
  const limit = trial.frame + LONGEST_BATTERING;
  let last: Outcome = meeting;
  let unfelt = 0;
  for (let turn = 0; trial.frame < limit && turn < MOST_TOUCHES && unfelt < FEW_HITS; turn++) {
    // The one that was touched first must do it alone, if it stays: a harmless copy may not borrow from the others.
    const all = trial.now.looks.filter(wanted);
    const own = all.filter(({ sprite }) => sprite === meeting.subject?.sprite);
    const present = own.length > 0 ? own : all;
    const subject = present[turn % present.length];
    const touched = subject && touch(game, trial, subject.serial, meeting.twin);
    unfelt = touched && !touched.isFelt ? unfelt + 1 : 0;
    if (touched?.isFelt)
      last = new Outcome({ trial, twin: meeting.twin, from: touched.from, at: trial.frame, subject, deed });
    // Some games count the next hit only after the two have parted.
    trial.wait(PARTING).do({ shield: steering.party, except: [] });
    if (isOver(game, trial.wait(seconds(0.4)), meeting.from)) return last;
  }
  // One touch froze the game for good, or nothing ends it: either way the first touch shows all there is.
  return last.from < meeting.at + seconds(0.2) || (lowers.length === 0 && raises.length === 0) ? meeting : last;
});
