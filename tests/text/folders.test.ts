import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { writeSb3 } from '../../src/project/index.ts';
import { readTextProject, writeTextProject } from '../../src/text/index.ts';
import { readFolder } from '../support/folders.ts';
import { encoded, projectOf } from '../support/projects.ts';
import { describeSaved } from '../support/saved-program.ts';

const FIXTURE = 'tests/fixtures/text-form-1';
const texts = readdirSync(FIXTURE).map((name) => [name, readFileSync(`${FIXTURE}/${name}`, 'utf8')]);
const meaningOf = (project) => describeSaved(writeSb3(project), { asText: true });

test('a project written as text reads back the same, and is then written the same', () => {
  const project = readFolder(FIXTURE);
  const files = writeTextProject(project);
  const back = readTextProject(files);
  expect(meaningOf(back)).toEqual(meaningOf(project));
  expect(writeTextProject(back)).toEqual(files);
});

test('any name gets a file of its own that every system allows', () => {
  const names = ['a/b', '../up', 'CON', 'cat', 'Cat', 'Stage', '猫', '?', '__proto__'];
  const project = projectOf('show');
  const sprites = names.map((name, index) => ({ ...project.sprites[0], id: name, name, layer: index + 1 }));
  const files = writeTextProject({ ...project, sprites });
  const paths = [...files.keys()].map((path) => path.toLowerCase());
  expect(new Set(paths).size).toBe(paths.length);
  expect(paths.filter((path) => /[/\\?]|^\.|^con\./.test(path))).toEqual([]);
  expect(readTextProject(files).sprites.map(({ name, scripts }) => [name, scripts.length])).toEqual(
    names.map((name) => [name, 1]),
  );
});

test.each([
  ['CRLF and a byte order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['tabs', (text) => text.replaceAll(/^ +/gm, (indent) => '\t'.repeat(indent.length / 2))],
  ['spaces at the ends of lines', (text) => text.replaceAll('\n', '  \n')],
])('a folder saved with %s means the same', (_, save) => {
  const files = encoded(texts.map(([name, text]) => [name, name.endsWith('.svg') ? text : save(text)]));
  expect(meaningOf(readTextProject(files))).toEqual(meaningOf(readFolder(FIXTURE)));
});

describe('a mistake is named with its place', () => {
  test.each([
    ['version: 1', 'version: 2', /line 1: .*version 2 .* needs a newer Blockstage/],
    ['rotation:', 'rotaton:', /line 24: "rotaton" is not a setting here\. Did you mean "rotation"/],
    ['x: -20', 'rotation: left-right', /line 24: "rotation" is given twice/],
    ['x: -20', 'x: left', /line 23: "x" cannot be used/],
    ['file: crab.svg', 'file: crap.svg', /line 27: There is no file "crap\.svg"\. Did you mean "crab\.svg"/],
    ['name: ball', 'name: crab', /line 28: There are two costumes named "crab"/],
    ['variable: spin', 'variable: spun', /line 15: No variable named "spun"/],
    [', options: [Red, Blue]', '', /line 16: The style "dropdown" needs a list of "options"/],
    ['[key, 7]', '[key, 7', /line 1[23]: This is not valid YAML/],
    ['  Crab:', '  Krab:', /Crab\.blocks belongs to no sprite/],
  ])('%s as %s', (from, to, problem) => {
    expect(() => readFolder(FIXTURE, { 'project.yaml': [[from, to]] })).toThrow(problem);
  });

  test('a folder that is no project', () => {
    expect(() => readTextProject(encoded([['notes.txt', 'Hello']]))).toThrow(/has no project\.yaml/);
  });
});
