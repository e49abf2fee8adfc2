import { choices, command, menu, text, type Category } from '../src/compiler/index.ts';
import { sleepSeconds, startOf, wrap } from '../src/runtime/index.ts';

const VOICES = choices(
  ['ALTO', 'alto'],
  ['TENOR', 'tenor'],
  ['SQUEAK', 'squeak'],
  ['GIANT', 'giant'],
  ['KITTEN', 'kitten'],
);

const LANGUAGES = choices(
  ['ar', 'Arabic'],
  ['zh-cn', 'Chinese (Mandarin)'],
  ['da', 'Danish'],
  ['nl', 'Dutch'],
  ['en', 'English'],
  ['fr', 'French'],
  ['de', 'German'],
  ['hi', 'Hindi'],
  ['is', 'Icelandic'],
  ['it', 'Italian'],
  ['ja', 'Japanese'],
  ['ko', 'Korean'],
  ['nb', 'Norwegian'],
  ['pl', 'Polish'],
  ['pt-br', 'Portuguese (Brazilian)'],
  ['pt', 'Portuguese'],
  ['ro', 'Romanian'],
  ['ru', 'Russian'],
  ['es', 'Spanish'],
  ['es-419', 'Spanish (Latin American)'],
  ['sv', 'Swedish'],
  ['tr', 'Turkish'],
  ['cy', 'Welsh'],
);

/** Scratch's limit. */
const MAX_LETTERS = 128;
/** The script waits as long as the words would take, not as long as this device takes, so that runs repeat. */
const LEAD_IN_SECONDS = 0.3;
const SECONDS_A_LETTER = 0.07;

const speak = command({
  opcode: 'text2speech_speakAndWait',
  text: 'speak [WORDS]',
  inputs: { WORDS: text('hello') },
  help: "Says the words out loud with this device's own voice, and waits.",
  facts: { writes: ['speech', 'sound'], waits: 'outside' },
  run(sprite, words) {
    const { trace, speechLanguage } = sprite.runtime;
    const spoken = startOf(words, MAX_LETTERS);
    trace.report(sprite, { kind: 'voice', text: spoken, voice: sprite.voice, language: speechLanguage });
    return sleepSeconds(sprite, LEAD_IN_SECONDS + SECONDS_A_LETTER * spoken.length);
  },
});

const setVoice = command({
  opcode: 'text2speech_setVoice',
  text: 'set voice to [VOICE]',
  inputs: { VOICE: menu('text2speech_menu_voices', 'voices', VOICES) },
  help: 'Chooses how this sprite sounds when it speaks.',
  run(sprite, wanted) {
    const byNumber = VOICES[wrap(parseInt(String(wanted), 10) - 1, VOICES.length)];
    sprite.voice = (byNumber ?? VOICES.find(({ value }) => value === wanted))?.value ?? sprite.voice;
  },
});

const setLanguage = command({
  opcode: 'text2speech_setLanguage',
  text: 'set language to [LANGUAGE]',
  inputs: { LANGUAGE: menu('text2speech_menu_languages', 'languages', LANGUAGES, 'en') },
  help: 'Chooses the language that words are spoken in, if this device has a voice for it.',
  run({ runtime }, wanted) {
    const name = String(wanted).toLowerCase();
    const language = LANGUAGES.find(({ value, label }) => value === name || label.toLowerCase() === name);
    runtime.speechLanguage = language?.value ?? runtime.speechLanguage;
  },
});

export const textToSpeech: Category = {
  id: 'text-to-speech',
  name: 'Text to Speech',
  colours: ['#0fbd8c', '#0da57a', '#0b8e69'],
  extension: 'text2speech',
  groups: [[speak, setVoice, setLanguage]],
};
