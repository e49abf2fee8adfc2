import { expect, test } from 'vitest';
import { after } from '../support/started.ts';

const sounds = [{ name: 'beep', beep: 1 }];

async function framesUntilDone(blocks: string) {
  const game = await after(`${blocks}\nset [done v] to (1)`, { sounds });
  while (game.variable('done') !== '1' && game.runtime.clock.frame < 200) game.step();
  return game.runtime.clock.frame - 1;
}

test.each([
  ['start sound (beep v)', 0],
  ['play sound (beep v) until done', 30],
  ['play sound [1] until done', 30],
  ['play sound [nothing] until done', 0],
  ['set volume to (50) %', 1],
  ['set [pitch v] effect to (120)\nplay sound (beep v) until done', 16],
  ['set tempo to (120)\nplay note (60) for (2) beats', 30],
  ['play note (60) for (0) beats', 0],
  ['rest for (0.5) beats', 15],
  ['speak [ten letter]', 30],
])('%s takes %s frames', async (blocks, frames) => {
  expect(await framesUntilDone(blocks)).toBe(frames);
});

test('starting a sound again releases the script that waits on it', async () => {
  const again = 'when flag clicked\nwait (0.1) seconds\nstart sound (beep v)';
  expect(await framesUntilDone(`\n${again}\n\nwhen flag clicked\nplay sound (beep v) until done`)).toBe(4);
});

test('stop all cuts a sound short', async () => {
  const game = await after('start sound (beep v)\nstop [all v]', { sounds });
  expect(game.all('sound-end')).toMatchObject([{ frame: 1, finished: false }]);
});

test('a started sound outlives the clone that started it', async () => {
  const game = await after(
    'create clone of (myself v)\n\nwhen I start as a clone\nstart sound (beep v)\ndelete this clone',
    { sounds },
  );
  expect(game.step(40).all('sound-end')).toMatchObject([{ frame: 31, finished: true }]);
});

test('notes and drums reach the stage with their instrument and length', async () => {
  const game = await after('set instrument to [23]\nplay note (200) for (0.5) beats\nplay drum [2] for (1) beats');
  expect(game.step(20).all('note')).toMatchObject([{ note: 130, instrument: 1, seconds: 0.5 }]);
  expect(game.all('drum')).toMatchObject([{ drum: 1 }]);
});
