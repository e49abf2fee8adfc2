// Undamaged files of our own, for the fuzzer to spoil.
import { readdirSync, readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { listAssignments } from '../../src/assignments/index.ts';
import { parseDecisions, shareOf, writeShard } from '../../src/classroom/index.ts';
import { toBase64 } from '../../src/media/index.ts';
import { readProject } from '../../src/project/index.ts';
import { mappingOf } from '../../src/project/sb2/opcodes.ts';
import { game, marksOf, zipOf } from '../../tests/classroom/classes.ts';
import { mp3, wav } from '../../tests/media/making.ts';
import { DOT, DOT_ID } from '../../tests/project/making.ts';
import { randomProject } from '../../tests/support/random-programs.ts';
import type { Dice } from './mutations.ts';

export const fixture = (name: string): Buffer => readFileSync(`tests/fixtures/${name}`);

export const projects = [
  readProject(fixture('settings-1.sb3')).project,
  ...[1, 2, 3].map((seed) => randomProject([seed], { withStage: true })),
  ...(await Promise.all(listAssignments().map((assignment) => assignment.project('solution')))).map((project) => ({
    ...project,
    // Their sounds are large, and have a fuzzer of their own.
    stage: { ...project.stage, sounds: [] },
    sprites: project.sprites.map((sprite) => ({ ...sprite, sounds: sprite.sounds.slice(0, 1) })),
  })),
];

const selectors = [...readFileSync('src/project/sb2/opcodes.ts', 'utf8').matchAll(/^ {2}'?(.+?)'?:(?: '|$)/gm)]
  .map(([, selector]) => selector!)
  .filter(mappingOf);

/** The JSON of a Scratch 2 project, with scripts of any of its blocks. */
export function oldProgram({ pick, chance }: Dice): object {
  const stack = (depth: number): unknown[] => Array.from({ length: 4 }, () => block(depth));
  const block = (depth: number): unknown[] => {
    const selector = pick(selectors);
    const values = mappingOf(selector)!.arguments.flatMap(({ kind }) => {
      if (kind === 'fixed') return [];
      if (kind === 'stack') return [depth > 0 ? stack(depth - 1) : null];
      return [depth > 0 && chance(0.3) ? block(depth - 1) : pick([2, 'score', 'bag', 'Crab', '_mouse_', 'color'])];
    });
    return [selector, ...values];
  };
  const picture = { baseLayerID: 0, baseLayerMD5: `${DOT_ID}.svg`, rotationCenterX: 4, rotationCenterY: 4 };
  const contents = {
    costumes: [{ costumeName: 'dot', bitmapResolution: 1, ...picture, textLayerID: 1, textLayerMD5: 'a.png' }],
    sounds: [{ soundName: 'pop', soundID: 0, md5: 'b.wav', sampleCount: 9, rate: 8000, format: '' }],
    variables: [{ name: 'score', value: 0, isPersistent: false }],
    lists: [{ listName: 'bag', contents: ['key', 1], x: 1, y: 2, width: 90, height: 90, visible: true }],
    scripts: [
      [0, 0, [['whenGreenFlag'], ['call', 'pack %n %b', 3, false], ...stack(2)]],
      [
        0,
        9,
        [
          ['procDef', 'pack %n %b', ['count', 'is'], [1, false], true],
          ['say:', ['getParam', 'count', 'r']],
        ],
      ],
      [9, 0, stack(1)],
    ],
    scriptComments: [[5, 5, 90, 40, true, 1, 'note']],
    currentCostumeIndex: 0,
  };
  const crab = { objName: 'Crab', scratchX: 5, scratchY: 6, scale: 1, direction: 90, rotationStyle: 'none' };
  const watcher = { target: 'Crab', cmd: pick(['getVar:', pick(selectors)]), param: 'score', mode: 3, sliderMax: 9 };
  const children = [
    { ...crab, indexInLibrary: 1, ...contents },
    { ...watcher, x: 7, y: 8, visible: true },
  ];
  return JSON.parse(JSON.stringify({ objName: 'Stage', tempoBPM: 60, ...contents, children }));
}

const file = (name: string): Buffer => readFileSync(`tests/media/files/${name}`);

export const bitmaps = readdirSync('tests/media/files').map(file);

export const drawings = [
  ...['solution', 'starter'].flatMap((version) => {
    const folder = `samples/fruit-bowl/${version}/`;
    return readdirSync(folder).flatMap((name) => (name.endsWith('.svg') ? readFileSync(folder + name, 'utf8') : []));
  }),
  ...Array<string>(12).fill(`<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><svg xmlns="&ns;" width="90">
    <style>.a { fill: url(#shade) }</style><script>1</script><filter id="blur"><feGaussianBlur stdDeviation="2"/></filter>
    <linearGradient id="shade"><stop offset="0" stop-color="red"/></linearGradient>
    <pattern id="dots" width="4" height="4" patternUnits="userSpaceOnUse"><circle r="2"/></pattern>
    <g id="group" transform="matrix(2 0 0 1 3 4) rotate(9)" stroke="blue" style="stroke-width:2" onload="1">
      <path id="line" class="a" d="M0 0L9 9A3 3 0 0 1 20 20Z" stroke-dasharray="3 1"/>
      <rect width="30" height="9" rx="2" fill="url(#dots)" filter="url(#blur)"/>
      <text font-family="Marker" font-size="12" x="1" y="2">Hi 你好<tspan x="0" dy="9">there</tspan></text>
    </g><use xlink:href="#line" x="5"/>
    <image width="32" height="16" href="data:image/png;base64,${toBase64(file('flag.png'))}"/></svg>`),
];

const noise = Array.from({ length: 512 }, (_, at) => (at * at) % 251);

export const sounds = [
  ...[8, 16, 24, 32].map((bits) => wav({ bits, channels: bits === 16 ? 2 : 1 }, noise)),
  wav({ encoding: 3, bits: 32 }, noise),
  ...[1, 2].map((channels) => wav({ encoding: 17, bits: 4, channels, blockSize: 64 }, noise)),
  mp3(3),
  Buffer.concat([Buffer.from('ID3\x03\0\0\0\0\0\x04....'), mp3(2)]),
];

export const recording = JSON.stringify([
  { frame: 1, key: 'space', down: true },
  { frame: 2, mouse: [10, -20], down: true },
  { frame: 2, answer: 'Ada' },
  { frame: 3, control: 'Score', value: 5 },
]);

export const classLists = [
  '1. Jane Doe\n2. Müller, Zoë\n- Al Roe <al@example.org>\n',
  'sep=;\nVorname;Nachname;Klasse\nZoë;Müller;7B\n"Al";"Roe";7B\n',
  'Student\tID\nDoe, Jane\t4821\n',
];

export const handIns = {
  'doejane_LATE_4821_99312_game.sb3': game('Jane Doe'),
  'Al Roe_5822_assignsubmission_file/work.zip': zipOf({ 'game.sb3': game(), 'notes.txt': DOT }),
  'Bo Poe/project.json': unzipSync(game())['project.json']!,
  'game.sb3': game('Ada Byron', 5),
};

const changes = parseDecisions(fixture('class/changes-1.json').toString(), 'warm-up');
const classList = [...changes.classList, { name: 'Absent Abe' }];
const marks = { ...marksOf({ ...handIns, 'Cut Off.sb3': DOT }, { ...changes, classList }), due: changes.due };
const halves = [1, 2]
  .map((index) => ({ index, count: 2 }))
  .map((share) => writeShard(share, 'class', { ...marks, rows: shareOf(marks.rows, share) }));

/** Each is all the shards of one run. */
export const shardRuns = [
  ...[1, 2].map((version) => [fixture(`class/shard-${version}.json`).toString()]),
  halves,
  halves.map((shard) => JSON.stringify({ ...JSON.parse(shard), format: 'blockstage-shard-1', seal: undefined })),
];

export const studioFiles = {
  '.studio/studio.json': fixture('studio/version-1/studio.json'),
  '.studio/students/k3f9xq2b/student.json': fixture('studio/version-1/students/k3f9xq2b/student.json'),
  '.studio/decisions.json': fixture('class/changes-1.json'),
  'Ada (studio k3f9xq2b)/2027-01-15T16.58.03.123Z-k3f9xq2b.sb3': game(),
};
