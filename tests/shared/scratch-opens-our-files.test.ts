import { afterAll, beforeAll, expect, test } from 'vitest';
import { readProject, readSprite, writeSb3, writeSprite } from '../../src/project/index.ts';
import { printScripts, readTextProject, writeTextProject } from '../../src/text/index.ts';
import { readFolder } from '../support/folders.ts';
import { namesIn, sharedFile } from './files.ts';
import { openOneVm } from './scratch/peer.ts';

const corpus = (name) => sharedFile(`corpus/${name}`);

let peer;
beforeAll(async () => {
  peer = await openOneVm();
});
afterAll(() => peer?.close());

/** Has Scratch open a file, add a sprite if there is one, and save. Gives what we read from that. */
async function throughScratch(file, sprite) {
  const given = [file, sprite].map((bytes) => bytes && Buffer.from(bytes).toString('base64'));
  const saved = await peer.page.evaluate(async ([project, added]) => {
    await vm.loadProject(Uint8Array.fromBase64(project));
    if (added) await vm.addSprite(Uint8Array.fromBase64(added));
    return (await (await vm.saveProjectSb3()).bytes()).toBase64();
  }, given);
  return readProject(Buffer.from(saved, 'base64')).project;
}

const outlineOf = (project) =>
  [project.stage, ...project.sprites].map((target) => ({
    name: target.name,
    scripts: printScripts(project, { ...target, comments: [] }).replaceAll('(=', '('),
    comments: target.comments.map(({ text }) => text).toSorted(),
    variables: target.variables.map(({ name, value }) => [name, value]),
    costumes: target.costumes.map(({ name }) => name),
    sounds: target.sounds.map(({ name }) => name),
  }));

test('controls, the student and the assignment survive a visit to Scratch', async () => {
  const project = readFolder('tests/fixtures/text-form-1');
  const back = await throughScratch(writeSb3(project));
  const settingsOf = ({ student, assignment, monitors }) => [student, assignment, monitors.map((each) => each.control)];
  expect(settingsOf(back)).toEqual(settingsOf(project));
  expect(outlineOf(back)).toEqual(outlineOf(project));
});

/** These use extensions from outside Scratch, so it cannot open the originals either. */
const UNOFFICIAL = /wild-(004|005|034|042|044)/;

/** `ALL=1` takes every project of the corpus. */
const names = process.env.ALL
  ? namesIn('corpus').filter((name) => !UNOFFICIAL.test(name))
  : ['games/catch/catch-01.sb3', 'wild/wild-002.sb3', 'wild/wild-035.sb3', 'other-formats/old-02.sb2'];

test.each(names)('Scratch finds the same program in %s after we have taken it through text', async (name) => {
  const { project } = readProject(corpus(name));
  const back = await throughScratch(writeSb3(readTextProject(writeTextProject(project))));
  // Scratch gives the stage each variable or list that a script names and nobody declares.
  const declared = (key) => back.stage[key].filter(({ name }) => project.stage[key].some((own) => own.name === name));
  const stage = { ...back.stage, variables: declared('variables'), lists: declared('lists') };
  expect(outlineOf({ ...back, stage })).toEqual(outlineOf(project));
});

test('Scratch adds a sprite that we saved', async () => {
  const { sprite } = readSprite(corpus('other-formats/sprite-01.sprite3'));
  const { sprites } = await throughScratch(writeSb3(readFolder('tests/fixtures/text-form-1')), writeSprite(sprite));
  expect(sprites.map(({ name }) => name)).toEqual(['Crab', sprite.name]);
  expect(sprites[1].scripts).toHaveLength(sprite.scripts.length);
});
