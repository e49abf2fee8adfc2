// Usage: npm run test:limits [-- WORD], after `npm run build`.
// Gives the command line a file past each limit of docs/files.md, with 1 GB of memory and 10 s of processor time.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { limits, MEGABYTE } from '../src/project/index.ts';
import { file, wav } from '../tests/media/making.ts';
import { block, programOf, sb3Of, top, zipOf } from '../tests/project/making.ts';

const CAP = 'ulimit -d 1048576; ulimit -t 10; "$@"; status=$?; times >&2; exit $status';
const PROGRAM = resolve('dist/cli/blockstage.js');

type Files = Record<string, string | Uint8Array>;

const many = <T>(count: number, each: (index: number) => T): T[] => Array.from({ length: count }, (_, at) => each(at));
const saved = (sprite: object): Files => ({ game: sb3Of(programOf(sprite)) });
const written = (scripts: string, yaml = 'variables: { n: 0 }\nsprites: { Crab: {} }'): Files => ({
  'game/project.yaml': yaml,
  'game/Crab.blocks': scripts,
});
const holding = (kind: string, name: string, bytes: string | Uint8Array): Files => ({
  ...written('', `sprites: { Crab: { ${kind}: [${name}] } }`),
  [`game/${name}`]: bytes,
});
const chain = (count: number, link: (next: string) => object): object =>
  Object.fromEntries(many(count, (at) => [`b${at}`, (at === 0 ? top : block)('operator_not', link(`b${at + 1}`))]));
const sum = (depth: number): string => `${'((1) + '.repeat(depth)}(0)${')'.repeat(depth)}`;
const aliases = many(30, (at) => `a${at}: &a${at} [${at === 0 ? 1 : many(9, () => `*a${at - 1}`).join()}]`).join('\n');
const sharingScripts = `sprites: { ${many(999, (at) => `S${at}: { scripts: Crab.blocks }`).join()} }`;

/** A zip of a gigabyte of spaces that states this size. */
function bomb(size: number): Uint8Array {
  const megabyte = deflateRawSync(Buffer.alloc(MEGABYTE, ' '), { finishFlush: 3 });
  const packed = Buffer.concat([...many(1024, () => megabyte), deflateRawSync('')]);
  const zip = Buffer.from(zipSync({ 'project.json': packed }, { level: 0 }));
  const entry = zip.lastIndexOf('PK\x01\x02');
  zip.writeUInt16LE(8, entry + 10);
  zip.writeUInt32LE(size, entry + 24);
  return zip;
}

function hugePng(): Uint8Array {
  const png = Buffer.from(file('flag.png'));
  png.writeUInt32BE(30_000, 16);
  png.writeUInt32BE(30_000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

const RUN = ['run', 'game', '--frames', '2'];
const GRADE = ['grade', 'fruit-bowl', 'class.zip'];
const RUBRIC = ['grade', 'rubric.yaml', 'game'];

/** What is tried, what must be said, the files, and the call. */
const cases: [string, RegExp, () => Files, string[]?][] = [
  ['file size', /limit of 100 MB/, () => ({ game: Buffer.alloc(limits.fileBytes + 1) })],
  ['unpacked size', /limit of 250 MB/, () => ({ game: bomb(1024 * MEGABYTE) })],
  ['unpacked size, understated', /damaged/, () => ({ game: bomb(MEGABYTE) })],
  ['size of project.json', /limit of 30 MB/, () => ({ game: bomb(limits.programBytes + 1) })],
  ['entries', /10,000 files/, () => ({ game: zipOf(Object.fromEntries(many(10_001, (at) => [at, '']))) })],
  ['sprites', /1,000 sprites/, () => ({ game: sb3Of({ targets: many(1002, () => programOf().targets[1]) }) })],
  ['blocks in an .sb3', /200,000 blocks/, () => saved({ blocks: chain(200_001, (next) => ({ next })) })],
  ['blocks as text', /200,000 blocks/, () => written('show\n'.repeat(5_000_000))],
  ['blocks in one line of text', /200,000 blocks/, () => written(`say ${'(n) '.repeat(5_000_000)}`)],
  ['blocks in many files of text', /200,000 blocks/, () => written('show\n'.repeat(150_000), sharingScripts)],
  ['nesting in an .sb3', /500 levels/, () => saved({ blocks: chain(50_000, (id) => ({ inputs: { A: [2, id] } })) })],
  ['nesting of JSON', /500 levels/, () => ({ game: `{"targets":${'['.repeat(1e7)}` })],
  ['nesting of reporters as text', /500 levels/, () => written(`say ${sum(100_000)}`)],
  ['nesting of C-blocks as text', /500 levels/, () => written('forever\n'.repeat(100_000))],
  ['nesting of YAML', /deep/, () => written('', `extra: ${'['.repeat(100_000)}${']'.repeat(100_000)}`)],
  ['size of project.yaml', /5 MB/, () => written('', `lists: { a: [${'1,'.repeat(3e6)}] }`)],
  ['aliases in project.yaml', /100/, () => written('', aliases)],
  ['aliases in a rubric', /100/, () => ({ ...saved({}), 'rubric.yaml': aliases }), RUBRIC],
  ['size of a picture', /larger than 50 MB/, () => holding('costumes', 'a.svg', Buffer.alloc(51 * MEGABYTE))],
  ['pixels of a bitmap', /50 million/, () => holding('costumes', 'a.png', hugePng())],
  ['length of a sound', /20 minutes/, () => holding('sounds', 'a.wav', wav({ rate: 100, bits: 8 }, Buffer.alloc(2e5)))],
  [
    'zips inside zips',
    /zip.* 4 /i,
    () => ({ 'class.zip': many(50, String).reduce((inner) => zipOf({ 'a.zip': inner }), saved({}).game!) }),
    GRADE,
  ],
  ['10,000 blocks in a row', /10000/, () => written(`when flag clicked\n${'change [n v] by (1)\n'.repeat(10_000)}`)],
  ['an expression 200 deep', /n\W+200/, () => written(`when flag clicked\nset [n v] to ${sum(200)}`)],
];

for (const [name, expected, make, call = RUN] of cases.filter(([each]) => each.includes(process.argv[2] ?? ''))) {
  const cwd = mkdtempSync(join(tmpdir(), 'blockstage-limits-'));
  for (const [path, contents] of Object.entries(make())) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), contents);
  }
  const { status, stdout, stderr } = spawnSync('sh', ['-c', CAP, 'sh', process.execPath, PROGRAM, ...call], { cwd });
  rmSync(cwd, { recursive: true });
  const lines = Buffer.concat([stdout, stderr]).toString().trim().split('\n');
  const [user = 0, system = 0] = lines
    .splice(-2)[1]!
    .match(/[\d.]+(?=s)/g)!
    .map(Number);
  const said = (status === 0 || status === 2) && lines.find((line) => expected.test(line));
  if (!said) process.exitCode = 1;
  console.log(
    `${name}, ${(user + system).toFixed(1)} s: ${said || `FAILS (${status}) ${lines.join('\n').slice(0, 500)}`}`,
  );
}
