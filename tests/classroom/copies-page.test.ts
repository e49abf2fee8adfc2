import { expect, test } from 'vitest';
import { copiesPage } from '../../src/classroom/index.ts';
import { writeSb3 } from '../../src/project/index.ts';
import { readFolder } from '../support/folders.ts';
import { game as tiny, marksOf } from './classes.ts';

const game = (changes?) => readFolder('tests/grader/bench/fruit-bowl/obstkorb', changes);

const pageOf = (files) => copiesPage(marksOf(files), { bytesOf: (file) => files[file], solutions: () => [] });

test('lines that both scripts have are marked, and the others are not', async () => {
  const slower = game({ 'Korb.blocks': [['change x by (20)', 'change x by (15)']] });
  const page = await pageOf({ 'ada.sb3': writeSb3(game()), 'bo.sb3': writeSb3(slower) });
  expect(page).toContain('<h2>ada and bo</h2>');
  expect(page.match(/<mark>change x by \(-20\)/g)).toHaveLength(2);
  expect(page).toContain('">change x by (15)</p>');
});

test('the names of students and sprites, and the words in blocks, stay text', async () => {
  const loud = game({ 'Korb.blocks': [['change x by (20)', 'say [<script>]']] });
  const sprites = loud.sprites.map((sprite) => ({ ...sprite, name: `<img>${sprite.name}` }));
  const by = (student) => writeSb3({ ...loud, sprites, student });
  const page = await pageOf({ 'a.sb3': by('<i>Al</i>'), 'b.sb3': by('Bo') });
  expect(page).not.toMatch(/<(i|img|script)>/);
  for (const text of ['&lt;i&gt;Al', '&lt;img&gt;Korb', '&lt;script&gt;']) expect(page).toContain(text);
});

test('of many pairs with one program, each student’s closest are shown and the rest counted', async () => {
  const bytes = writeSb3(game());
  const page = await pageOf(Object.fromEntries(Array.from('abcdef', (name) => [`${name}.sb3`, bytes])));
  expect(page.match(/<section/g)).toHaveLength(12);
  expect(page).toContain('3 more pairs are not shown');
});

test('a class without copies is told so', async () => {
  expect(await pageOf({ 'ada.sb3': tiny(), 'bo.sb3': writeSb3(game()) })).toContain('No two programs');
});
