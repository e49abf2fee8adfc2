import { expect, test } from 'vitest';
import { asSprite, deliver, parcelOf } from '../../src/editor/edits/carrying.ts';
import { parcelOfText } from '../../src/editor/edits/script-text.ts';
import { capture } from '../../src/engine/index.ts';
import { blocksIn, readSprite, writeSprite } from '../../src/project/index.ts';
import { printScripts } from '../../src/text/index.ts';
import { projectOf } from '../support/projects.ts';
import { started } from '../support/started.ts';

const AT = { x: 0, y: 900 };
const firstOf = ({ sprites: [sprite] }) => parcelOf(sprite, sprite.scripts[0]);
const into = (project, parcel, id = 'new') => deliver(project, project.sprites[0].id, parcel, AT, id);
const textOf = (project) => printScripts(project, project.sprites[0]).trim();
const names = (things) => things.map(({ name }) => name);

test('a script brings the custom blocks that it needs, however deep, with their comments and no others', () => {
  const needed = 'walk\n\ndefine walk\nstep\nwalk\n\ndefine step\nmove (1) steps // Slowly';
  const parcel = firstOf(projectOf(`${needed}\n\ndefine rest\nhide // Not this`));
  const kept = readSprite(writeSprite(asSprite(parcel))).sprite;
  const arrived = into(projectOf(''), kept);
  expect(textOf(arrived).replaceAll(/^\/\/.*\n/gm, '')).toBe(needed.replace(' // Slowly', ''));
  expect(arrived.sprites[0].comments.map(({ text }) => text)).toEqual(['Slowly']);
});

test('variables go by name and keep their scope, even where an id means something else', () => {
  const source = { Cat: { scripts: 'change [score v] by (speed)\nadd [x] to [bag v]', variables: { speed: 1 } } };
  const arrived = into(projectOf('', { variables: { lives: 3 }, lists: { bag: [] } }), firstOf(projectOf(source)));
  expect(textOf(arrived)).toBe(source.Cat.scripts);
  expect([arrived.stage.variables, arrived.stage.lists, arrived.sprites[0].variables].map(names)).toEqual([
    ['lives', 'score'],
    ['bag'],
    ['speed'],
  ]);
});

test("a call goes to the sprite's own block of that wording, with its values", async () => {
  const parcel = firstOf(projectOf('when flag clicked\nhop (7)\n\ndefine hop (far)\nhide'));
  const own = projectOf('define other (a) (b)\n\ndefine hop (height)\nset y to (height)');
  const { runtime } = await started(into(own, parcel));
  runtime.step();
  expect(capture(runtime).sprites[0]).toMatchObject({ y: 7, visible: true });
});

test('pasting twice repeats no id, and a pasted definition gets a wording of its own', () => {
  const project = projectOf('define hop (height)\nchange y by (height)');
  const twice = into(into(project, firstOf(project), 'a'), firstOf(project), 'b');
  const ids = blocksIn(twice.sprites[0].scripts.flatMap(({ blocks }) => blocks)).map(({ id }) => id);
  expect(new Set(ids).size).toBe(ids.length);
  expect(new Set(textOf(twice).match(/^define.*/gm)).size).toBe(3);
});

test.each([
  ['Windows line ends', 'set [n v] to (1)\r\nsay (n)\r\n'],
  ['a byte order mark and indents', '\uFEFF  set [n v] to (1)\n\tsay (n)  '],
  ['the spaces of a web page', 'set\u00A0[n v]\u00A0to (1)\nsay (n)'],
])('text with %s is read, and makes its variables', (_, written) => {
  const project = projectOf('');
  const arrived = into(project, parcelOfText(project, project.sprites[0], written));
  expect([textOf(arrived), names(arrived.stage.variables)]).toEqual(['set [n v] to (1)\nsay (n)', ['n']]);
});
