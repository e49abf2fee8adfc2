import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { classFiles, mergeShards, parseShard } from '../../src/classroom/index.ts';
import { parseRubric } from '../../src/grader/index.ts';

// Users hold files like these. Never write them again: a new version of a format gets a new fixture.
const rubric = readFileSync('tests/fixtures/rubric-1.yaml', 'utf8');
const shardOf = (version) => readFileSync(`tests/fixtures/class/shard-${version}.json`, 'utf8');

test.each([1, 2])('version %i of a shard still merges, and a newer one is refused as such', (version) => {
  const shard = shardOf(version);
  const out = classFiles(mergeShards([parseShard(shard)]));
  expect(JSON.parse(out.get('results.json')).submissions).toMatchObject([{ student: 'Zoë', pending: 2 }]);
  expect(() => parseShard(shard.replace(/shard-\d/, 'shard-3'))).toThrow('newer');
  expect(() => parseShard(shard.slice(0, -9))).toThrow('damaged');
});

test('a shard that was changed is refused', () => {
  expect(() => parseShard(shardOf(2).replace('"count":1', '"count":1e9'))).toThrow('damaged');
});

test.each([
  ['"count":1', '"count":1e9'],
  ['"index":1', '"index":2'],
  ['"cells":[', '"cells":[null,'],
  ['"status":"graded"', '"status":"unreadable"'],
  ['"name":"Zoë"', '"name":7'],
  ['"leftOut":[]', '"leftOut":{}'],
  [/"at":[\d.]+/g, '"at":1e308'],
  [/for a person to judge/g, 'for {nobody}'],
])('a shard of version 1, which has no seal, is refused with %s as %s', (from, to) => {
  expect(() => parseShard(shardOf(1).replace(from, to))).toThrow('damaged');
});

test('shards whose rows cannot have been dealt out in turn do not merge', () => {
  const shard = { ...parseShard(shardOf(1)), count: 2 };
  const emptied = { ...shard, marks: { ...shard.marks, rows: [] } };
  expect(() => mergeShards([emptied, { ...shard, index: 2 }])).toThrow('damaged');
});

test('version 1 of a rubric is still read, also from between a chat window’s fences', () => {
  for (const yaml of [rubric, `\`\`\`yaml\n${rubric}\`\`\`\n`]) {
    expect(parseRubric(yaml)).toMatchObject({ title: 'Gem Dive', points: 10 });
  }
});

test.each([
  ['version: 1', 'version: 2', /line 1.*newer/],
  ['version: 1', 'version: "2"', /line 1.*newer/],
  ['version: 1', 'version: "1"', /line 1.*plain number such as 1,/],
  ['points: 2', 'points: 1,5', /line 12.*plain number such as 1.5,/],
  ['title: Gem Dive', 'title:', /line 2.*"title" needs a value/],
  ['  - id: steer', '\t- id: steer', /line 10.*tab/],
])('a rubric with %j as %j is refused with its cause', (from, to, cause) => {
  expect(() => parseRubric(rubric.replace(from, to))).toThrow(cause);
});
