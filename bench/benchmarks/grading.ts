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

export const benchmark: Benchmark = {
  about:
    'Processor time in ms to open and grade one project in a fresh Node, on all its threads, with compiling,\n' +
    'rasterising and reading painted words. A real game is graded by the nearest rubric.',

  async run({ folder, only }) {
    const groups = {
      samples: sampleFiles(folder),
      'real class': sharedFiles('corpus/graded'),
      'real games': sharedFiles('corpus/games'),
    };
    const time = await probe<number>(folder, 'grading');
    const row = table(12, ['projects', 'count', 'median', 'slowest', 'which is slowest']);
    const all: number[] = [];
    for (const [name, found = []] of Object.entries(groups)) {
      const files = found.filter((file) => file.includes(only));
      const rubricOf = (file: string) => NEAREST[basename(dirname(file))] ?? basename(file, '.sb3');
      const times = files.map((file) => time(file, join(ROOT, 'samples', rubricOf(file), 'rubric.yaml')));
      const slowest = Math.max(...times);
      if (files.length > 0)
        row(name, files.length, median(times), slowest, basename(files[times.indexOf(slowest)]!, '.sb3'));
      all.push(...times);
    }
    row('all', all.length, median(all), Math.max(...all), '');
  },
};
