import { expect, test } from 'vitest';
import { paintedWords } from '../../src/grader/reading/index.ts';
import { targetsOf } from '../../src/project/index.ts';
import { media } from '../support/media.ts';
import { wordReader } from '../support/word-reader.ts';
import { sharedProject } from './files.ts';

test.each([
  ['games/maze/maze-02.sb3', 'Overlays', 'PressStart', /space to start/i],
  ['games/maze/maze-02.sb3', 'Overlays', 'YouWin', /level complete/i],
  ['games/shooter/shooter-03.sb3', 'Line', 'gameover', /game.{1,3}ver/i],
  ['games/shooter/shooter-08.sb3', 'Stage', 'Victory', /you wi[nm]/i],
  ['games/shooter/shooter-08.sb3', 'Stage', 'loss', /game over/i],
  ['wild/wild-023.sb3', 'Stage', '\u80dc\u5229', /^win$/i],
  ['wild/wild-023.sb3', 'Stage', '\u5931\u8d25', /game over/i],
  ['wild/wild-025.sb3', 'GameOver', 'costume1', /game over/i],
  ['wild/wild-036.sb3', 'start', 'start', /start/i],
])('the words painted in %s, in %s, costume %s, are read', async (file, owner, name, phrase) => {
  const project = sharedProject(`corpus/${file}`);
  const { costumes } = targetsOf(project).find((target) => target.name === owner);
  const picture = media.picture(costumes.find((costume) => costume.name === name));
  expect(picture.words).toEqual([]);
  expect(await paintedWords(picture, wordReader)).toContainEqual(expect.stringMatching(phrase));
});
