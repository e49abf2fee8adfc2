/** Text to Speech's voices, made from whichever one the device has. */
const MANNERS = new Map([
  ['TENOR', { pitch: 0.7, rate: 1 }],
  ['SQUEAK', { pitch: 1.8, rate: 1.15 }],
  ['GIANT', { pitch: 0.2, rate: 0.85 }],
  ['KITTEN', { pitch: 2, rate: 1.3 }],
]);

/** Only a voice that runs on the device is used: any other would send the text away. Without one, nothing is said. */
export function sayAloud(text: string, manner: string, language: string, volume: number): void {
  if (!('speechSynthesis' in window)) return;
  const voices = speechSynthesis.getVoices().filter((voice) => voice.localService);
  const speaking = (code: string): SpeechSynthesisVoice | undefined =>
    voices.find((voice) => voice.lang.toLowerCase().startsWith(code.toLowerCase()));
  const voice = speaking(language) ?? speaking(language.slice(0, 2)) ?? voices[0];
  if (!voice) return;
  const settings = { voice, lang: voice.lang, volume: volume / 100, ...MANNERS.get(manner) };
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), settings));
}

export function hush(): void {
  if ('speechSynthesis' in window) speechSynthesis.cancel();
}

/** Some browsers list their voices only a while after they are first asked. */
export function wakeVoices(): void {
  if ('speechSynthesis' in window) speechSynthesis.getVoices();
}
