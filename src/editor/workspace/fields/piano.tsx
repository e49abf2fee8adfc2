import type { VNode } from 'preact';
import { text } from '../messages.ts';

const NAMES = ['C', 'C♯', 'D', 'E♭', 'E', 'F', 'F♯', 'G', 'G♯', 'A', 'B♭', 'B'];
const OCTAVE = NAMES.length;
const HIGHEST = 130;

/** Picks a MIDI note from the octave that it lies in. */
export function piano(value: number, pick: (note: number) => void): VNode {
  const note = Math.min(HIGHEST, Math.max(0, Math.round(value)));
  const lowest = note - (note % OCTAVE);
  return (
    <div class="piano">
      <header>
        <button type="button" aria-label={text('lower')} disabled={note < OCTAVE} onClick={() => pick(note - OCTAVE)}>
          ‹
        </button>
        {NAMES[note % OCTAVE]} ({note})
        <button
          type="button"
          aria-label={text('higher')}
          disabled={note + OCTAVE > HIGHEST}
          onClick={() => pick(note + OCTAVE)}
        >
          ›
        </button>
      </header>
      <div>
        {NAMES.map((name, step) => (
          <button
            key={name}
            type="button"
            class={name.length > 1 ? 'black' : 'white'}
            aria-label={name}
            aria-pressed={lowest + step === note}
            onClick={() => pick(lowest + step)}
          >
            {name.length === 1 && name}
          </button>
        ))}
      </div>
    </div>
  );
}
