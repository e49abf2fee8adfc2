import { drums } from './instruments.ts';
import { addTo, master, mix } from './mix.ts';
import { hzOf, notesIn, pitchOf, type Instrument } from './notes.ts';
import { samplesIn } from './tone.ts';

/** Bars are written in a row with `|` between them. Each bar is split evenly among its steps (see `notesIn`). */
type Bars = string;

interface Part {
  readonly instrument: Instrument;
  readonly level: number;
  /** They repeat until the song ends. */
  readonly bars: Bars;
}

/** A part that follows the chords. Its notes are 1, 3 and 5 of the chord, and 8 and 10 above; `1+3+5` sound at once. */
interface Accompaniment extends Part {
  /** Each chord's root is the first one from this note upwards. */
  readonly from: string;
}

export interface Song {
  readonly beatsAMinute: number;
  readonly beatsABar?: number;
  /** One to a bar, such as `C Am F G`. The song is as long as these. */
  readonly chords: string;
  readonly melody: Part;
  readonly bass: Accompaniment;
  readonly harmony: readonly Accompaniment[];
  /** A character to a step: `x` is a hit and `o` a soft one. */
  readonly drums: Partial<Record<keyof typeof drums, Bars>>;
}

/** Quieter than the effects, which must be heard over it. */
const MUSIC_LOUDNESS = 0.1;
/**
 * `play sound until done` inside `forever` starts again in the first frame after the end. A loop that stops half a
 * frame short therefore comes round on the beat, even if that frame is a little early.
 */
const TURNAROUND_SECONDS = 0.5 / 30;
const FADE_SECONDS = 0.015;
const DRUM_LEVELS: Readonly<Record<string, number>> = { x: 0.8, o: 0.4 };
const MELODY_ECHO = { beats: 0.75, level: 0.2 };

function barOf(bars: Bars, bar: number): string {
  const all = bars.split('|');
  return all[bar % all.length]?.trim() ?? '';
}

function chordPitch(chord: string, degree: string, from: string): number {
  const third = chord.endsWith('m') ? 3 : 4;
  const interval = { 1: 0, 3: third, 5: 7, 8: 12, 10: 12 + third }[degree];
  if (interval === undefined) throw new Error(`A chord has no note "${degree}".`);
  const lowest = pitchOf(from);
  return lowest + ((pitchOf(`${chord.replace(/m$/, '')}8`) - lowest) % 12) + interval;
}

/** A song, played once in such a way that its end runs into its start. */
export function loop(song: Song): Float32Array {
  const chords = song.chords.split(' ');
  const beatSeconds = 60 / song.beatsAMinute;
  const beats = song.beatsABar ?? 4;
  const barSeconds = beatSeconds * beats;
  const track = new Float32Array(samplesIn(chords.length * barSeconds));

  /** A bar with a step too many or too few would still play, but out of time. */
  function secondsAStep(steps: readonly string[]): number {
    if (steps.length > 1 && steps.length % beats !== 0)
      throw new Error(`"${steps.join(' ')}" does not fit ${beats} beats.`);
    return barSeconds / steps.length;
  }

  function playPart(part: Part, pitchIn: (chord: string, name: string) => number, echoAfter = 0): void {
    // A part plays the same few notes over and over, so each is made once.
    const made = new Map<string, Float32Array>();
    for (const [bar, chord] of chords.entries()) {
      const row = barOf(part.bars, bar);
      const stepSeconds = secondsAStep(row.split(' '));
      for (const { name, step, steps } of notesIn(row)) {
        const pitches = name.split('+').map((each) => pitchIn(chord, each));
        const key = `${pitches.join()} ${steps * stepSeconds}`;
        const sound =
          made.get(key) ?? mix(pitches.flatMap((pitch) => part.instrument(hzOf(pitch), steps * stepSeconds)));
        made.set(key, sound);
        addTo(track, sound, bar * barSeconds + step * stepSeconds, part.level);
        if (echoAfter > 0)
          addTo(track, sound, bar * barSeconds + step * stepSeconds + echoAfter, part.level * MELODY_ECHO.level);
      }
    }
  }

  function playDrum(sound: Float32Array, bars: Bars): void {
    for (const bar of chords.keys()) {
      const hits = barOf(bars, bar).split('');
      for (const [step, hit] of hits.entries()) {
        const level = DRUM_LEVELS[hit];
        if (level) addTo(track, sound, bar * barSeconds + step * secondsAStep(hits), level);
      }
    }
  }

  playPart(song.melody, (_chord, name) => pitchOf(name), MELODY_ECHO.beats * beatSeconds);
  for (const part of [song.bass, ...song.harmony])
    playPart(part, (chord, degree) => chordPitch(chord, degree, part.from));
  for (const [drum, bars] of Object.entries(song.drums)) playDrum(mix(drums[drum as keyof typeof drums]), bars);
  return master(track.subarray(0, -samplesIn(TURNAROUND_SECONDS)), MUSIC_LOUDNESS, FADE_SECONDS);
}
