import { defineMessages } from '../../messages/index.ts';
import { countdownOf } from '../experiments/index.ts';
import { best, soundsIn } from '../observations/index.ts';
import { seconds } from '../trial/index.ts';
import { fails, holdsIf, seen } from '../verdicts/finding.ts';
import { check } from './check.ts';

const say = defineMessages('music', {
  plays: 'Without my doing anything, "{sound}" played through the game.',
  gaps: 'Without my doing anything, there was music for only {share, number, percent} of the game.',
  none: 'I listened without doing anything, and heard no music.',
  restarts: '"{sound}" is started again and again before it can be heard.',
  silent: '"{sound}" is played, but it is empty or its volume is 0.',
});

const LISTENING = seconds(25);
/** The rests in a tune of notes, or the breath before a loop starts again, are part of the music. */
const REST = seconds(0.6);
const THROUGHOUT = 0.7;
/** A sound that comes once a second and is shorter than this is a tick. */
const SHORTEST_PHRASE = seconds(0.6);

export const playsMusic = check({
  name: 'plays-music',
  help: 'Music, as sounds or as notes, is heard through the game without any input.',
  run(game) {
    const { trial, from, zero, end } = countdownOf(game);
    const to = Math.max(from + seconds(1), Math.min(zero ?? Infinity, end ?? Infinity, from + LISTENING));
    const sounds = soundsIn(trial, trial.eventsBetween(0, to)).filter(
      ({ event, end: last }) => !event.by?.isClone && last + REST > from,
    );
    const isTick = ({ event, end: last }: (typeof sounds)[0]): boolean =>
      event.kind === 'sound-start' && !event.playing.awaited && last - event.frame < SHORTEST_PHRASE;
    const heard = sounds.filter((sound) => !sound.lost && !isTick(sound));
    const frames = Array.from({ length: to - from }, (_, index) => from + index);
    const share =
      frames.filter((frame) => heard.some(({ event, end: last }) => event.frame <= frame && frame <= last + REST))
        .length / frames.length;
    const longest = best(heard, ({ event, end: last }) => Math.min(last, to) - event.frame);
    const lost = sounds.find((sound) => sound.lost);
    const evidence = seen(
      trial,
      from + seconds(3),
      [longest ?? lost ?? []].flat().map(({ event }) => event),
    );
    if (share < THROUGHOUT && lost)
      return fails(say(lost.lost === 'silent' ? 'silent' : 'restarts', { sound: lost.name }), evidence);
    if (!longest) return fails(say('none'), evidence);
    return holdsIf(
      share >= THROUGHOUT,
      say(share >= THROUGHOUT ? 'plays' : 'gaps', { sound: longest.name, share }),
      evidence,
    );
  },
});
