import * as z from 'zod';
import { defineMessages } from '../../messages/index.ts';
import type { Game, Outcome } from '../experiments/index.ts';
import {
  holdsWords,
  isAbout,
  isSmallTalk,
  mayBeSign,
  meaningOf,
  MEANINGS,
  paintedIn,
  widthOf,
  type Meaning,
  type Showing,
} from '../observations/index.ts';
import { text } from '../rubric/settings.ts';
import { inSeconds, seconds } from '../trial/index.ts';
import { fails, failsAlone, holds, lacks, seen, unsure, type Finding } from '../verdicts/finding.ts';
import { expectation } from './expectation.ts';

const WANTED = '{wanted, select, gameover {that the game is over} win {that I had won} other {"{words}"}}';

const say = defineMessages('message', {
  shown: 'The game said "{text}".',
  'shown-for': 'The game said "{text}" for {seconds, number} s.',
  erased: '"{text}" was said just before "stop all", which wipes speech bubbles, so nobody can read it.',
  hidden: '"{text}" was said by a hidden sprite, so nobody can read it.',
  brief: '"{text}" went away again before anyone could read it.',
  'wrong-time': '"{text}" stayed {seconds, number} s. It should stay {expected, number} s.',
  'never-goes': '"{text}" stayed for good. It should stay {expected, number} s.',
  'wrong-speaker': '"{text}" was shown, but not by {sprite}.',
  opposite: `The game said "{text}". It should say ${WANTED}.`,
  none: `Nothing on the stage said ${WANTED}.`,
  unknown: `The game said "{text}". I am not sure whether that says ${WANTED}.`,
  unreadable: `A picture appeared that I cannot read. Does it say ${WANTED}?`,
});

/** A message must stay this long to be read. */
const READABLE = seconds(0.3);
const LONGEST_QUOTE = 60;
const MOST_PICTURES_READ = 3;

interface Wording {
  readonly meaning?: Meaning;
  readonly words?: string;
}

function says(written: string, { meaning, words }: Wording): boolean {
  return (!!words && holdsWords(written, words)) || (!!meaning && meaningOf(written) === meaning);
}

function quoted(written: string): string {
  return written.length > LONGEST_QUOTE ? `${written.slice(0, LONGEST_QUOTE)}…` : written;
}

/** Finds a message among what came onto the stage. Pixels are read only if the written words do not settle it. */
function findMessage(
  { lab }: Game,
  outcome: Outcome,
  frames: number,
  wanted: Wording,
): Finding | (Showing & { text: string }) {
  const { trial } = outcome;
  const facts = { wanted: wanted.meaning?.replace('-', '') ?? 'words', words: wanted.words ?? '' };
  const showings = outcome.signs(frames);
  const total = ({ sign }: Showing): number =>
    showings.reduce((sum, other) => sum + (other.sign.key === sign.key ? other.lasts : 0), 0);
  const lasting = showings.filter((showing) => total(showing) >= READABLE);
  const written = lasting.find(({ sign }) => says(sign.text, wanted));
  if (written) return { ...written, text: written.sign.text };
  const spoken = outcome
    .events(frames)
    .filter((event) => (event.kind === 'speech' || event.kind === 'voice') && says(event.text, wanted));
  const [speech] = spoken;
  if (speech?.kind === 'voice')
    return holds(say('shown', { text: quoted(speech.text) }), seen(trial, speech.frame, spoken));

  const size = ({ sign }: Showing): number => (sign.kind === 'picture' ? widthOf(sign.look) : 0);
  const pictures = lasting.filter((showing) => size(showing) >= 50 && !meaningOf(showing.sign.text));
  const painted: (Showing & { text: string })[] = [];
  for (const showing of pictures.toSorted((a, b) => size(b) - size(a)).slice(0, MOST_PICTURES_READ)) {
    const lines = paintedIn(lab, showing.sign);
    const line = lines.find(
      (each) =>
        says(each, wanted) && !lines.some((other) => wanted.meaning === 'game-over' && meaningOf(other) === 'win'),
    );
    if (line) return { ...showing, text: line };
    painted.push(...lines.filter((each) => meaningOf(each)).map((each) => ({ ...showing, text: each })));
  }

  const brief = showings.find(({ sign }) => says(sign.text, wanted));
  if (speech?.kind === 'speech' || brief) {
    const frame = speech?.frame ?? brief?.start ?? outcome.at;
    const stop = trial.eventsBetween(frame - 1, frame + READABLE).filter((event) => event.kind === 'stop-all');
    const why = speech && stop.length > 0 ? 'erased' : brief ? 'brief' : speech?.actor.visible ? 'brief' : 'hidden';
    const words = speech?.kind === 'speech' ? speech.text : (brief?.sign.text ?? '');
    return failsAlone(say(why, { text: quoted(words) }), seen(trial, frame, [...spoken, ...stop]));
  }
  const texts = [...lasting.map((showing) => ({ ...showing, text: showing.sign.text })), ...painted];
  const opposite = texts.find((showing) => wanted.meaning && meaningOf(showing.text));
  if (opposite) return fails(say('opposite', { ...facts, text: quoted(opposite.text) }), seen(trial, opposite.start));
  const unknown = texts.find(({ sign, text: its }) => sign.kind !== 'monitor' && !isSmallTalk(its));
  if (unknown)
    return (wanted.meaning ? unsure : fails)(
      say(wanted.meaning ? 'unknown' : 'opposite', { ...facts, text: quoted(unknown.text) }),
      seen(trial, unknown.start),
    );
  const unread = lasting.find(({ sign }) => sign.text === '' && mayBeSign(sign));
  if (unread) return unsure(say('unreadable', facts), seen(trial, unread.start + READABLE));
  return lacks(['speech'], say('none', facts), seen(trial, outcome.at + seconds(1), outcome.events(frames)));
}

export const message = expectation({
  name: 'message',
  help: 'A message appears, as speech, a shown variable or words in a picture, and stays long enough to be read. It has a `meaning` (`game-over` or `win`, in any wording and many languages), or holds some `words`. `seconds` and `by` ask for how long, and by whom.',
  example: '{ meaning: game-over }',
  settings: ({ sprite }) => ({
    meaning: z.enum(MEANINGS).optional(),
    words: text.optional(),
    seconds: z.number().positive().optional(),
    by: sprite.optional(),
  }),
  needsEither: ['meaning', 'words'],
  judge(game, { outcome, frames }, { seconds: expected, by, ...wanted }) {
    const found = findMessage(game, outcome, Math.max(frames, seconds((expected ?? 0) + 2)), wanted);
    if ('verdict' in found) return found;
    const { sign, start, lasts } = found;
    const blocks = outcome
      .events(frames)
      .filter(({ frame, kind }) => frame === start && kind !== 'variable' && kind !== 'move');
    const facts = { text: quoted(found.text) };
    const evidence = seen(outcome.trial, start + 2, blocks);
    const speakers = by?.find(game);
    if (speakers && !('look' in sign && speakers.has(sign.look)))
      return fails(say('wrong-speaker', { ...facts, sprite: speakers.name }), evidence);
    if (expected === undefined) return holds(say('shown', facts), evidence);
    if (lasts === Infinity) return fails(say('never-goes', { ...facts, expected }), evidence);
    const timing = { ...facts, expected, seconds: inSeconds(lasts) };
    return isAbout(timing.seconds, expected)
      ? holds(say('shown-for', timing), evidence)
      : fails(say('wrong-time', timing), evidence);
  },
});
