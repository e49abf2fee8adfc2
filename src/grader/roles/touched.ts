import type { TraceEvent } from '../../runtime/index.ts';
import {
  clockOf,
  effectsOf,
  finalTouch,
  IN_THE_END,
  kindsOf,
  meetingWith,
  newsIn,
  REACTIONS,
  remembered,
  SOON,
  type Outcome,
  type Effects,
  type Game,
  type Kind,
} from '../experiments/index.ts';
import { groupsOf, heightOf, reachOf, widthOf } from '../observations/index.ts';

/** What a kind of thing is to a player who touches it. `inert` things do nothing; `other` ones something else. */
export type Nature = 'pickup' | 'danger' | 'inert' | 'other';

/** Nothing larger is a thing to pick up or to dodge. It is scenery, a wall or a sign. */
export const LARGEST_THING = 220;

function plainNature(effects: Effects): Nature | undefined {
  const { leaves, raises, lowers, news, stops, movesPlayer } = effects;
  if (news === 'game-over') return leaves && raises.length > 0 && lowers.length === 0 ? undefined : 'danger';
  if (news === 'win') return leaves || raises.length > 0 ? (movesPlayer && !leaves ? 'other' : 'pickup') : 'other';
  if (stops) return leaves && raises.length > 0 ? 'pickup' : 'danger';
  if (movesPlayer) return raises.length > 0 && lowers.length === 0 ? 'other' : 'danger';
  return undefined;
}

/** A wall is felt too, but nothing comes of it. */
function isNoticed(game: Game, meeting: Outcome): boolean {
  const { leaves, movesPlayer } = effectsOf(game, meeting);
  const isOwn = ({ kind, by, cause }: TraceEvent): boolean =>
    kind !== 'variable' || cause?.kind === 'touch' || by?.serial === meeting.subject?.serial;
  return leaves || movesPlayer || meeting.events(SOON).some((event) => REACTIONS.has(event.kind) && isOwn(event));
}

/** Each kind's nature. Where one touch leaves it open, as with hit points, touches are repeated to see how it ends. */
export const naturesOf = remembered((game): Map<Kind, Nature> => {
  const natures = new Map<Kind, Nature>();
  const open: { kind: Kind; effects: Effects }[] = [];
  for (const kind of kindsOf(game)) {
    const meeting = meetingWith(game, kind);
    const effects = meeting?.isFelt && isNoticed(game, meeting) ? effectsOf(game, meeting) : undefined;
    const nature = effects ? plainNature(effects) : 'inert';
    if (nature) natures.set(kind, nature);
    else if (effects) open.push({ kind, effects });
  }
  const signature = ({ effects }: { effects: Effects }): string =>
    [effects.raises, effects.lowers]
      .map((gauges) => gauges.map(({ index }) => index).toSorted((a, b) => a - b))
      .join('/');
  const groups = [...groupsOf(open, signature).values()];
  const counted = new Set(open.flatMap(({ effects }) => (effects.leaves ? effects.raises : [])));
  for (const group of groups) {
    const { raises, lowers, leaves } = group[0].effects;
    const isOnlyGain = raises.length > 0 && lowers.length === 0;
    const isTrade = leaves && raises.length > 0 && lowers.length > 0;
    const isPlain = isTrade || (isOnlyGain && (groups.length === 1 || raises.some((gauge) => gauge === clockOf(game))));
    const isDeadly =
      !isPlain &&
      endsBadly(
        game,
        group.map(({ kind }) => kind),
      );
    for (const { kind, effects } of group) {
      const counts =
        raises.length > 0 && (effects.leaves || counted.size === 0 || raises.some((gauge) => counted.has(gauge)));
      // Something that keeps still, goes and only counts down is counted among the items left.
      const isTaken = counts || (effects.leaves && (lowers.length === 0 || !isMoving(kind)));
      natures.set(kind, !isDeadly && isTaken ? 'pickup' : raises.length > 0 && !isDeadly ? 'other' : 'danger');
    }
  }
  return new Map(kindsOf(game).map((kind) => [kind, natures.get(kind) ?? 'inert']));
});

function endsBadly(game: Game, kinds: readonly Kind[]): boolean {
  const meeting = kinds[0] && meetingWith(game, kinds[0]);
  const last = meeting && finalTouch(game, meeting, (look) => kinds.some((kind) => kind.has(look)));
  return !!last && newsIn(last, IN_THE_END) === 'game-over';
}

export function isMoving({ tracks }: Kind): boolean {
  return tracks.some((track) => reachOf(track) > 15);
}

export function isThing({ tracks: [{ first }] }: Kind): boolean {
  return Math.max(widthOf(first), heightOf(first)) <= LARGEST_THING;
}

export function kindsThatAre(game: Game, nature: Nature): Kind[] {
  return [...naturesOf(game)].flatMap(([kind, its]) => (its === nature ? kind : []));
}
