import type { Aspect } from '../../compiler/index.ts';
import { defineMessages, type Message } from '../../messages/index.ts';
import type { TraceEvent } from '../../runtime/index.ts';
import { distinct } from '../observations/index.ts';
import { seconds, type Trial } from '../trial/index.ts';
import type { Evidence, Mark } from './verdict.ts';

const say = defineMessages('finding', { both: '{first} {second}' });

/** A replay goes on for this long after the moment that it is about. */
const AFTERMATH = seconds(1.5);
const MOST_BLOCKS = 12;

/** What one check found. */
export interface Finding {
  readonly verdict: Mark['verdict'];
  readonly message: Message;
  readonly evidence?: Evidence;
  /**
   * For a failure that another item's might explain: what the blocks behind it would do. With `untried`, the check
   * never got as far as trying, so any such block is a sign that the code is there. Otherwise only one that never ran is.
   */
  readonly behind?: { readonly aspects: readonly (Aspect | 'stop')[]; readonly untried: boolean };
  /** For a failure that keeps nothing else from working, and so excuses no other. */
  readonly standsAlone?: true;
}

/** The moment of a trial that shows something, and the events whose blocks had a part in it. */
export function seen(trial: Trial, frame: number = trial.frame, events: readonly TraceEvent[] = []): Evidence {
  const places = events.flatMap(({ by, blockId, cause }) => [
    { actor: by, blockId },
    ...(cause?.kind === 'touch' || cause?.kind === 'key' ? [cause] : []),
  ]);
  const blocks = places.flatMap(({ actor, blockId }) =>
    actor && blockId ? { targetId: actor.family.target.id, blockId } : [],
  );
  return {
    blocks: distinct(blocks, ({ targetId, blockId }) => `${targetId} ${blockId}`).slice(0, MOST_BLOCKS),
    frame: Math.max(1, frame),
    replay: trial.replay(Math.max(1, Math.min(trial.frame, frame + AFTERMATH), frame)),
  };
}

export function holds(message: Message, evidence?: Evidence): Finding {
  return { verdict: 'pass', message, evidence };
}

export function fails(message: Message, evidence?: Evidence): Finding {
  return { verdict: 'fail', message, evidence };
}

export function failsAlone(message: Message, evidence?: Evidence): Finding {
  return { ...fails(message, evidence), standsAlone: true };
}

export function unsure(message: Message, evidence?: Evidence): Finding {
  return { verdict: 'review', message, evidence };
}

export function holdsIf(isSo: boolean, message: Message, evidence?: Evidence): Finding {
  return isSo ? holds(message, evidence) : fails(message, evidence);
}

/** Something should have happened, and did not. */
export function lacks(aspects: readonly (Aspect | 'stop')[], message: Message, evidence?: Evidence): Finding {
  return { ...fails(message, evidence), behind: { aspects, untried: false } };
}

/** The game never came to the point where it could be tried. */
export function unreached(aspects: readonly (Aspect | 'stop')[], message: Message, evidence?: Evidence): Finding {
  return { ...fails(message, evidence), behind: { aspects, untried: true } };
}

export function sentences(first: Message, ...rest: readonly Message[]): Message {
  return rest.reduce((all, second) => say('both', { first: all, second }), first);
}

/** The first failure, or else the first doubt, or else all of them together. */
export function allOf([first, ...rest]: readonly [Finding, ...Finding[]]): Finding {
  const all = [first, ...rest];
  const worst = all.find(({ verdict }) => verdict === 'fail') ?? all.find(({ verdict }) => verdict === 'review');
  const blocks = all.flatMap(({ evidence }) => evidence?.blocks ?? []).slice(0, MOST_BLOCKS);
  const evidence = all.find((finding) => finding.evidence)?.evidence;
  return (
    worst ?? holds(sentences(first.message, ...rest.map(({ message }) => message)), evidence && { ...evidence, blocks })
  );
}

/** The first that holds, or else the first doubt, or else the first. */
export function anyOf(findings: readonly [Finding, ...Finding[]]): Finding {
  return (
    findings.find(({ verdict }) => verdict === 'pass') ??
    findings.find(({ verdict }) => verdict === 'review') ??
    findings[0]
  );
}

/** The first that does not hold, or else the first: one example speaks for all that hold. */
export function everyOf(findings: readonly [Finding, ...Finding[]]): Finding {
  const { verdict } = allOf(findings);
  return findings.find((finding) => finding.verdict === verdict) ?? findings[0];
}
