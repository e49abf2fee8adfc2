import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { adviceFor } from '../../src/grader/advice/index.ts';
import { render } from '../../src/messages/index.ts';
import { readProject } from '../../src/project/index.ts';
import { media } from '../support/media.ts';

const games = new URL('../../../shared/corpus/games/', import.meta.url);

test('of the real games, the two that the corpus describes lose something to "stop all", and no other', () => {
  const names = readdirSync(games, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.sb3'));
  const cut = names.toSorted().flatMap((name) =>
    adviceFor(readProject(readFileSync(new URL(name, games))).project, media)
      .filter(({ message }) => render(message).includes('"stop all"'))
      .map(({ message }) => [name, message.key]),
  );
  expect(cut).toEqual([
    ['collect/collect-03.sb3', 'advice.speech-cut'],
    ['collect/collect-07.sb3', 'advice.message-cut'],
  ]);
});
