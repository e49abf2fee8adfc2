import { expect, test } from 'vitest';
import { soundOf } from '../../../src/media/index.ts';
import { eventually } from '../../support/editor.ts';
import { media } from '../../support/media.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp();

/** A second each of three levels. */
const STAIRS = Float32Array.from({ length: 3 * 8000 }, (_, index) => [0.1, 0.2, 0.4][Math.floor(index / 8000)]);

async function soundsTab(prepare) {
  const editor = await visit(prepare);
  const { bytes } = soundOf('stairs', { rate: 8000, channels: [STAIRS] }).asset;
  await editor.open(projectOf({ Bee: { sounds: ['stairs.wav'] } }, {}, { 'stairs.wav': bytes }));
  await editor.page.getByRole('tab', { name: 'Sounds' }).click();
  return editor;
}

async function lastSound(editor) {
  const sound = (await editor.saved()).sprites[0].sounds.at(-1);
  const [wave] = (await media.samples(sound)).channels;
  const level = (sample) => Number(sample.toFixed(2));
  const peak = level(wave.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0));
  return { name: sound.name, seconds: media.seconds(sound), first: level(wave[0]), last: level(wave.at(-1)), peak };
}

/** However slow the test is, a sound is still playing when it comes to stop it. */
function playEndlessly() {
  window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
    constructor(context, options) {
      super(context, { ...options, loop: true });
    }
  };
}

test('a sound is played, trimmed, reversed and made louder, and each is undone', async () => {
  const editor = await soundsTab();
  const { page } = editor;
  await page.evaluate(playEndlessly);
  await editor.button('Play').click();
  await editor.button('Stop playing').click();

  const { x, y, width } = await page.locator('.sound-track .lane').boundingBox();
  await editor.drag({ x: x + width / 2, y: y + 40 }, { x: x + width + 10, y: y + 40 });
  await editor.button('Keep only this').click();
  await editor.button('Reverse').click();
  expect(await lastSound(editor)).toMatchObject({ seconds: expect.closeTo(1.5, 1), first: 0.4, last: 0.2 });

  const start = page.getByRole('slider', { name: 'Start of the chosen part' });
  for (const key of ['End', 'PageDown']) await start.press(key);
  await editor.button('Louder').click();
  expect(await lastSound(editor)).toMatchObject({ first: 0.4, last: 0.28 });

  for (let step = 0; step < 3; step++) await page.keyboard.press('Control+z');
  await page.getByText('3.00 s').waitFor();
  await editor.button('Faster').click();
  expect(await lastSound(editor)).toMatchObject({ name: 'stairs', seconds: 2.4, first: 0.1, last: 0.4 });
});

test('every kind of game sound is made at a press, and the last is kept', async () => {
  const editor = await soundsTab();
  await editor.button('Make a game sound').click();
  const waves = new Set();
  for (const kind of ['Jump', 'Laser', 'Hit', 'Boom', 'Power-up', 'Blip', 'Note', 'Coin', 'Coin']) {
    await editor.button(kind).click();
    const wave = () => editor.dialog.locator('.wave path').getAttribute('d');
    await eventually(async () => waves.has(await wave())).toBe(false);
    waves.add(await wave());
  }
  expect(waves.size).toBe(9);
  await editor.button('Keep it').click();
  await eventually(() => editor.box('Sound name').inputValue()).toBe('Coin');
  expect(await lastSound(editor)).toMatchObject({ name: 'Coin', peak: 0.6 });
});

/** It is refused the first time, and then hums. */
function withMicrophone() {
  let asked = 0;
  navigator.mediaDevices.getUserMedia = async () => {
    if (asked++ === 0) throw new DOMException('Permission denied', 'NotAllowedError');
    const context = new AudioContext();
    const tone = new OscillatorNode(context);
    tone.start();
    window.microphone = tone
      .connect(new GainNode(context, { gain: 0.2 }))
      .connect(context.createMediaStreamDestination()).stream;
    return window.microphone;
  };
}

test('a blocked microphone is explained; an allowed one is recorded, and then let go', async () => {
  const editor = await soundsTab((page) => page.addInitScript(withMicrophone));
  const { page } = editor;
  await editor.button('Record a sound').click();
  await page.getByText('The microphone is blocked').waitFor();
  await editor.button('Close').click();

  await editor.button('Record a sound').click();
  await editor.button('Start recording').click();
  await eventually(() => page.getByRole('meter').getAttribute('aria-valuenow')).toBe('20');
  await eventually(async () => Number.parseFloat(await page.getByRole('timer').textContent())).toBeGreaterThan(0.8);
  await editor.button('Stop recording').click();
  await eventually(() => editor.box('Sound name').inputValue()).toBe('recording');
  const take = await lastSound(editor);
  expect([take.peak, take.seconds > 0.1]).toEqual([0.6, true]);
  await eventually(() => page.evaluate(() => microphone.active)).toBe(false);
});
