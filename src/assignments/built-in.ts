import { fromBase64 } from '../media/index.ts';
import { InputError } from '../messages/index.ts';
import { assignmentOf, type Assignment, type SampleFiles } from './assignment.ts';
import { say } from './messages.ts';

// The bundler lists samples/, so a new assignment is a new folder and nothing more.
const SAMPLES = '../../samples/';
const rubrics = import.meta.glob<string>('../../samples/*/rubric.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const pictures = import.meta.glob<string>('../../samples/*/picture.png', {
  query: '?url',
  import: 'default',
  eager: true,
});
const texts = import.meta.glob<string>(
  ['../../samples/*/{task*.md,steps.yaml}', '../../samples/*/*/**/*.{yaml,blocks,svg}'],
  {
    query: '?raw',
    import: 'default',
  },
);
const dataUrls = import.meta.glob<string>('../../samples/*/*/**/*.{png,jpg,jpeg,wav,mp3}', {
  query: '?inline',
  import: 'default',
});

let assignments: readonly Assignment[] | undefined;

/** The assignments that ship with Blockstage, in the order of their ids. */
export function listBuiltIn(): readonly Assignment[] {
  assignments ??= Object.entries(rubrics).map(([path, rubric]) => {
    const id = path.split('/').at(-2) ?? '';
    return assignmentOf(id, rubric, filesOf(`${SAMPLES}${id}/`), pictures[`${SAMPLES}${id}/picture.png`]);
  });
  return assignments;
}

export function findBuiltIn(id: string): Assignment {
  return findAmong(listBuiltIn(), id);
}

export function findAmong(all: readonly Assignment[], id: string): Assignment {
  const found = all.find((assignment) => assignment.id === id);
  if (found) return found;
  const known = all.map((assignment) => assignment.id);
  throw new InputError(say('unknown', { id, known: known.join(', ') }));
}

/** scripts/without-solutions.ts has emptied these. */
function isWithheld(path: string): boolean {
  return import.meta.env.MODE === 'no-solutions' && /\/(solution|plain)\/project\.yaml$/.test(path);
}

function filesOf(folder: string): SampleFiles {
  const within = (
    modules: typeof texts,
    toBytes: (text: string) => Uint8Array,
  ): [string, () => Promise<Uint8Array>][] =>
    Object.entries(modules)
      .filter(([path]) => path.startsWith(folder) && !isWithheld(path))
      .map(([path, load]) => [path.slice(folder.length), async () => toBytes(await load())]);
  return new Map([...within(texts, (text) => new TextEncoder().encode(text)), ...within(dataUrls, fromDataUrl)]);
}

function fromDataUrl(url: string): Uint8Array {
  return fromBase64(url.slice(url.indexOf(',') + 1));
}
