import { expect, test } from 'vitest';
import { adviceFor } from '../../src/grader/advice/index.ts';
import { render } from '../../src/messages/index.ts';
import { media } from '../support/media.ts';
import { namesIn, sharedProject } from './files.ts';

test('of the real games, the two that the corpus describes lose something to "stop all", and no other', () => {
  const cut = namesIn('corpus/games').flatMap((name) =>
    adviceFor(sharedProject(`corpus/games/${name}`), media)
      .filter(({ message }) => render(message).includes('"stop all"'))
      .map(({ message }) => [name, message.key]),
  );
  expect(cut).toEqual([
    ['collect/collect-03.sb3', 'advice.speech-cut'],
    ['collect/collect-07.sb3', 'advice.message-cut'],
  ]);
});
