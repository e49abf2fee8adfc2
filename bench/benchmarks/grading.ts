import { basename, dirname, join } from 'node:path';
import type { Benchmark } from '../benchmark.ts';
import { probe, ROOT } from '../bundles.ts';
import { median, table } from '../figures.ts';
import { sampleFiles, sharedFiles } from '../projects.ts';

/** The rubric for each folder of real projects. */
const NEAREST: Readonly<Record<string, string>> = {
  students: 'fruit-catching',
  'fruit-catching': 'fruit-catching',
  catch: 'fruit-bowl',
  collect: 'item-collection',
  shooter: 'zombie-apocalypse',
  maze: 'garbage-boy',
  click: 'object-clicker',
};

function rubricOf(file: string): string {
  return join(ROOT, 'samples', NEAREST[basename(dirname(file))] ?? basename(file, '.sb3'), 'rubric.yaml');
}

interface Graded {
  readonly file: string;
  readonly ms: number;
  readonly isCold: boolean;
}

export const benchmark: Benchmark = {
  about:
    'Processor time in ms to open and grade one project, on all threads, which is what it takes on one core. That is\n' +
    'with compiling, rasterising and reading painted words. Projects with the same rubric are graded in one Node, as\n' +
    'a class is, so each sample starts cold. A real game is graded by the nearest rubric.',

  async run({ folder, only }) {
    const groups = {
      samples: sampleFiles(folder),
      'real class': sharedFiles('corpus/graded'),
      'real games': sharedFiles('corpus/games'),
    };
    const time = await probe<number[]>(folder, 'grading');
    const row = table(12, ['projects', 'count', 'median', 'median of cold starts', 'slowest', 'which is slowest']);
    const summarise = (name: string, graded: readonly Graded[]): void => {
      const times = graded.map(({ ms }) => ms);
      const cold = graded.filter(({ isCold }) => isCold).map(({ ms }) => ms);
      const slowest = graded.toSorted((a, b) => b.ms - a.ms)[0];
      if (slowest) row(name, graded.length, median(times), median(cold), slowest.ms, basename(slowest.file, '.sb3'));
    };
    const all = Object.entries(groups).flatMap(([name, found = []]) => {
      const files = found.filter((file) => file.includes(only));
      const graded = [...new Set(files.map(rubricOf))].flatMap((rubric) => {
        const alike = files.filter((file) => rubricOf(file) === rubric);
        return time(rubric, ...alike).map((ms, index) => ({ file: alike[index]!, ms, isCold: index === 0 }));
      });
      summarise(name, graded);
      return graded;
    });
    summarise('all', all);
  },
};
