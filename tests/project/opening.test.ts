import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/messages/index.ts';
import { limits, readProject, writeSb3 } from '../../src/project/index.ts';
import { unpack } from '../support/saved-program.ts';
import { block, DOT, DOT_ID, opened, programOf, sb3Of, top, zipOf } from './making.ts';

const walker = programOf({
  blocks: {
    a: top('event_whenthisspriteclicked', { next: 'b' }),
    b: block('motion_movesteps', { parent: 'a', inputs: { STEPS: [1, [4, '10']] } }),
  },
});
const WALKS = 'when this sprite clicked\nmove (10) steps';
const json = JSON.stringify(walker);
const picture = `${DOT_ID}.svg`;

/** Its directory leaves the size of project.json to an extra field. That of zip64 has the id 1. */
function widened(fieldId) {
  const extra = { 7: new Uint8Array(BigUint64Array.of(BigInt(json.length)).buffer) };
  const zip = Buffer.from(zipSync({ [picture]: DOT, 'project.json': [strToU8(json), { extra }] }));
  const entry = zip.lastIndexOf('PK\x01\x02');
  zip.writeUInt32LE(0xffffffff, entry + 24);
  zip.writeUInt16LE(fieldId, entry + 46 + 'project.json'.length);
  return new Uint8Array(zip);
}

test('a size that is left to a zip64 field, where there is none, is damage', () => {
  expect(() => readProject(widened(7))).toThrow('damaged');
});

describe('a project opens without a warning', () => {
  test.each([
    ['as Scratch saves it', sb3Of(walker)],
    [
      'zipped with its folder',
      zipOf({ 'game/project.json': json, [`game/${picture}`]: DOT, '__MACOSX/project.json': '' }),
    ],
    ['zipped on Windows', zipOf({ 'game\\Project.json': `\ufeff${json}`, [`game\\${picture.toUpperCase()}`]: DOT })],
    ['with a size in zip64', widened(1)],
    ['with no md5ext', zipOf({ 'project.json': json.replaceAll(/,"md5ext":"[^"]*"/g, ''), [picture]: DOT })],
    ['with numbers as text', zipOf({ 'project.json': json.replace('"size":100', '"size":"100"'), [picture]: DOT })],
  ])('%s', (_, bytes) => {
    const { sprite, scripts, warnings } = opened(bytes);
    expect([scripts, sprite.size, sprite.costumes[0].asset.bytes, warnings]).toEqual([WALKS, 100, DOT, []]);
  });

  test('with a bare Infinity or NaN, which JSON does not allow', () => {
    const text = json.replace('"variables":{}', '"variables":{"a":["far",-Infinity],"b":["NaN",NaN]}');
    const { project } = opened(zipOf({ 'project.json': text, [picture]: DOT }));
    expect(project.stage.variables.map(({ name, value }) => `${name} ${value}`)).toEqual(['far -Infinity', 'NaN NaN']);
  });
});

describe('what is sound is loaded, and each repair is named', () => {
  test.each([
    ['a link to no block', { a: top('looks_show', { next: 'gone' }) }, 'show', /Crab: a script pointed to a block/],
    [
      'blocks in a circle',
      { a: top('looks_show', { next: 'b' }), b: block('looks_hide', { parent: 'a', next: 'a' }) },
      'show\nhide',
      /in a circle/,
    ],
    ['a block in no script', { a: block('looks_hide', { parent: 'gone' }) }, 'hide', /belonged to no script/],
  ])('%s', (_, blocks, scripts, warning) => {
    expect(opened(sb3Of(programOf({ blocks })))).toMatchObject({ scripts, warnings: [expect.stringMatching(warning)] });
  });

  test('a field of the wrong type is reset', () => {
    const { sprite, warnings } = opened(sb3Of(programOf({ x: 'left', y: 7 })));
    expect([sprite.x, sprite.y, warnings]).toEqual([0, 7, ['Crab: "x" could not be read, so it was reset.']]);
  });

  test('a sprite with no costume gets one, and a repeated name is numbered', () => {
    const program = programOf({ costumes: [] });
    const { project, warnings } = opened(sb3Of({ ...program, targets: [...program.targets, program.targets[1]] }));
    expect(project.sprites.map(({ name, costumes }) => `${name} ${costumes.length}`)).toEqual(['Crab 1', 'Crab2 1']);
    expect(warnings).toHaveLength(2);
  });

  test('50,000 costumes and sounds of one name are numbered, on opening and on saving', () => {
    const alike = Array.from({ length: 50_000 }, () => ({ name: 'a' }));
    const { project } = opened(sb3Of(programOf({ costumes: alike, sounds: alike })));
    const { costumes, sounds } = unpack(writeSb3(project)).json.targets[1];
    expect([costumes[1].name, costumes.at(-1).name, sounds.at(-1).name]).toEqual(['a2', 'a50000', 'a50000']);
  });

  test('a missing picture keeps its name in the file, and no placeholder is saved in its place', () => {
    const { project, warnings } = opened(strToU8(json));
    expect(warnings).toContain('Crab: the file for "dot" is missing or damaged.');
    const saved = unpack(writeSb3(project));
    expect(saved.json.targets[1].costumes[0].assetId).toBe(DOT_ID);
    expect([...saved.files.keys()]).toEqual(['project.json']);
  });
});

describe('anything else is refused with its cause', () => {
  const withDeclaredSize = (size) => {
    const zip = Buffer.from(zipOf({ 'project.json': json }));
    zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
    return zip;
  };
  const nested = Object.fromEntries(
    Array.from({ length: limits.nesting + 2 }, (_, depth) => [
      `b${depth}`,
      (depth === 0 ? top : block)('operator_not', { inputs: { OPERAND: [2, `b${depth + 1}`] } }),
    ]),
  );

  test.each([
    [/is empty/, new Uint8Array()],
    [/not a Scratch project/, strToU8('%PDF-1.7')],
    [/is a web page/, strToU8('<!DOCTYPE html><title>Scratch</title>')],
    [/Scratch 1\.4/, strToU8('ScratchV02')],
    [/damaged or incomplete/, sb3Of(walker).subarray(0, 200)],
    [/holds no project\.json/, zipOf({ 'essay.txt': 'Hello' })],
    [/Unzip it and open game\.sb3/, zipOf({ 'game.sb3': sb3Of(walker) })],
    [/single sprite/, zipOf({ 'sprite.json': '{}' })],
    [/not valid JSON/, zipOf({ 'project.json': json.slice(0, -5) })],
    [/no stage and no sprites/, zipOf({ 'project.json': '{"name":"a package"}' })],
    [/limit of 250 MB/, withDeclaredSize(limits.unpackedBytes + 1)],
    [/damaged/, withDeclaredSize(10)],
    [/limit of 500 levels/, sb3Of(programOf({ blocks: nested }))],
  ])('%s', (cause, bytes) => {
    expect(() => readProject(bytes)).toThrow(InputError);
    expect(() => readProject(bytes)).toThrow(cause);
  });
});

function pathsIn(value, path = []) {
  const inner = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return inner.flatMap(([key, each]) => [[...path, key], ...pathsIn(each, [...path, key])]);
}

test('whatever one value is replaced by, the file is refused or opens, and what we then save needs no repair', () => {
  const whole = programOf(
    { ...walker.targets[1], variables: { v: ['hp', 3] }, lists: { l: ['bag', ['key']] } },
    {
      stage: { broadcasts: { m: 'go' }, comments: { c: { text: 'Hi', blockId: null, x: 1, y: 2 } } },
      monitors: [{ id: 'v', opcode: 'data_variable', params: { VARIABLE: 'hp' }, spriteName: 'Crab', visible: true }],
    },
  );
  const damage = fc.property(fc.constantFrom(...pathsIn(whole)), fc.jsonValue({ maxDepth: 2 }), (path, value) => {
    const program = structuredClone(whole);
    path.slice(0, -1).reduce((holder, key) => holder[key], program)[path.at(-1)] = value;
    let project;
    try {
      ({ project } = readProject(sb3Of(program)));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return;
    }
    const { warnings } = readProject(writeSb3(project));
    expect(warnings.filter(({ key }) => key !== 'project.missing-asset')).toEqual([]);
  });
  fc.assert(damage, { seed: 1, numRuns: 600 });
});
