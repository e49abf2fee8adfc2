import { expect, test } from 'vitest';
import { wav } from '../../media/making.ts';
import { projectOf } from '../../support/projects.ts';
import { staging } from './staging.ts';

const open = staging();

/** Gives the page `heard()`: the loudest pitch and each side's peak, of all that goes to the loudspeaker. */
function listenIn() {
  const connect = Reflect.get(AudioNode.prototype, 'connect');
  let ears;
  let splitter;
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode) {
      splitter ??= new ChannelSplitterNode(to.context, { numberOfOutputs: 2 });
      ears ??= [0, 1].map((side) =>
        splitter.connect(new AnalyserNode(to.context, { fftSize: 4096, smoothingTimeConstant: 0 }), side),
      );
      connect.call(this, splitter);
    }
    return connect.call(this, to, ...rest);
  };
  window.heard = () => {
    if (!ears) return {};
    const values = new Float32Array(2048);
    const [left, right] = ears.map((ear) => {
      ear.getFloatTimeDomainData(values);
      return Math.round(Math.max(...values) * 20) / 20;
    });
    ears[1].getFloatFrequencyData(values);
    const hertz = (values.indexOf(Math.max(...values)) * splitter.context.sampleRate) / 4096;
    return { left, right, hertz: Math.round(hertz / 50) * 50 };
  };
}

function minuteOf(hertz: number, level: number) {
  const sampleAt = (_, index: number) => level * 32767 * Math.sin((2 * Math.PI * hertz * index) / 8000);
  return wav({}, new Uint8Array(Int16Array.from({ length: 8000 * 60 }, sampleAt).buffer));
}

test('a sound plays at its sprite’s volume, pitch and pan, until it is stopped, and two do not clip', async () => {
  const scripts = `when [p v] key pressed\nstart sound (hum v)

when [r v] key pressed\nstart sound (roar v)

when [c v] key pressed\nset volume to (50) %\nset [pitch v] effect to (120)\nset [pan left/right v] effect to (100)

when [s v] key pressed\nstop all sounds

when [n v] key pressed\nplay note (79) for (20) beats`;
  const project = projectOf(
    { Bee: { sounds: ['hum.wav', 'roar.wav'], scripts } },
    {},
    { 'hum.wav': minuteOf(500, 0.4), 'roar.wav': minuteOf(700, 0.9) },
  );
  const { page } = await open(project, { before: listenIn });
  const hears = (sound) => expect.poll(() => page.evaluate(() => heard()), { timeout: 10_000 }).toMatchObject(sound);
  await page.keyboard.press('p');
  await hears({ left: 0.4, right: 0.4, hertz: 500 });
  await page.keyboard.press('r');
  await hears({ left: expect.toSatisfy((peak) => peak > 0.7 && peak < 1), hertz: 700 });
  await page.keyboard.press('s');
  await page.keyboard.press('p');
  await hears({ left: 0.4, hertz: 500 });
  await page.keyboard.press('c');
  await hears({ left: 0, right: 0.4, hertz: 1000 });
  await page.keyboard.press('s');
  await hears({ left: 0, right: 0 });
  await page.keyboard.press('n');
  await hears({ hertz: 800 });
});

test('every instrument and drum is heard, does not clip, ends, and has a sound of its own', async () => {
  const { page } = await open(projectOf(''));
  const takes = await page.evaluate(() => {
    async function record(play) {
      const context = new OfflineAudioContext(1, 44100 * 3, 44100);
      play(context.destination);
      const wave = (await context.startRendering()).getChannelData(0).map(Math.abs);
      const peak = (part) => part.reduce((most, sample) => Math.max(most, sample));
      return { peak: peak(wave), end: peak(wave.subarray(-2000)), sum: wave.reduce((sum, sample) => sum + sample) };
    }
    const notes = Array.from({ length: 21 }, (_, index) => record((into) => playNote(into, index, 60, 0.5)));
    const drums = Array.from({ length: 18 }, (_, index) => record((into) => playDrum(into, index)));
    return Promise.all([...notes, ...drums]);
  });
  for (const [index, { peak, end }] of takes.entries()) {
    expect.soft(peak, `take ${index}`).toBeGreaterThan(0.08);
    expect.soft(peak, `take ${index}`).toBeLessThan(1);
    expect.soft(end, `take ${index}`).toBe(0);
  }
  expect(new Set(takes.map(({ sum }) => sum)).size).toBe(39);
});

function withVoicesAndMicrophone() {
  window.used = [];
  window.voices = [{ name: 'far', lang: 'en-US', localService: false }];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => used.push(`${voice.name}: ${text}`);
  navigator.mediaDevices.getUserMedia = async () => {
    used.push('microphone');
    const context = new AudioContext();
    const tone = new OscillatorNode(context);
    tone.start();
    return tone.connect(new GainNode(context, { gain: 0.2 })).connect(context.createMediaStreamDestination()).stream;
  };
}

test('only a voice on the device speaks, and the microphone is opened only when it is read', async () => {
  const scripts = `when [a v] key pressed\nspeak [one]

when [b v] key pressed\nspeak [two]

when [m v] key pressed\nforever\nset [level v] to (loudness)\nend`;
  const { page, frames, variable } = await open(projectOf(scripts), { before: withVoicesAndMicrophone });
  await page.keyboard.press('a');
  await frames();
  await page.evaluate(() => voices.push({ name: 'near', lang: 'en-GB', localService: true }));
  await page.keyboard.press('b');
  await frames();
  expect(await page.evaluate(() => used)).toEqual(['near: two']);

  await page.keyboard.press('m');
  await expect.poll(() => variable('level'), { timeout: 10_000 }).toBe(48);
  expect(await page.evaluate(() => used)).toEqual(['near: two', 'microphone']);
});

test('a sound that a loop restarts thousands of times in a frame is played once', async () => {
  const scripts = 'when flag clicked\nrepeat (5000)\nstart sound (hum v)\nend';
  const project = projectOf({ Bee: { sounds: ['hum.wav'], scripts } }, {}, { 'hum.wav': minuteOf(500, 0.4) });
  const countChannels = () => {
    window.channels = 0;
    window.StereoPannerNode = class extends StereoPannerNode {
      number = ++window.channels;
    };
  };
  const { page } = await open(project, { before: countChannels });
  await expect.poll(() => page.evaluate(() => channels), { timeout: 10_000 }).toBe(1);
});
