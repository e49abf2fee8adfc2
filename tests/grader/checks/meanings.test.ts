import { expect, test } from 'vitest';
import { holdsWords, isSmallTalk, meaningOf, numberIn, rankOfPace } from '../../../src/grader/observations/index.ts';

test.each([
  ['GAME OVER!!!', 'game-over'],
  ['gaem over', undefined],
  ['Game Ovr', 'game-over'],
  ['u loooose', 'game-over'],
  ['Game over. You survived 12 seconds', 'game-over'],
  ['You did not survive', 'game-over'],
  ['No sobreviviste', 'game-over'],
  ['ゲームオーバー', 'game-over'],
  ['¡Sobreviviste al apocalipsis zombi!', 'win'],
  ['Game over: you win!', 'win'],
  ['You caught them all. You win', 'win'],
  ['Du hast gewonnen', 'win'],
  ['你赢了', 'win'],
  ['Open the window', undefined],
  ['Hello!', undefined],
])('"%s" means %s', (text, meaning) => {
  expect(meaningOf(text)).toBe(meaning);
});

test('a minus sign is part of the words', () => {
  expect([holdsWords('-8 Punkte!', '-8'), holdsWords('8', '-8'), holdsWords('-80', '-8')]).toEqual([
    true,
    false,
    false,
  ]);
});

test('a cry or a labelled number is no news, but an unknown sentence may be', () => {
  expect(['Ouch!', 'Lives: 2', '7', 'Vse je izgubljeno'].map(isSmallTalk)).toEqual([true, true, true, false]);
});

test('the five paces are put in order by their words', () => {
  const labels = ['Super Slow', 'langsam', 'Normal', 'Rápido', 'superfast', 'slow or fast?'];
  expect(labels.map(rankOfPace)).toEqual([-2, -1, 0, 1, 2, undefined]);
});

test('a number is read out of a label or a clock face', () => {
  expect(['Score: -3', '1:05', 7, 'none'].map(numberIn)).toEqual([-3, 65, 7, NaN]);
});
