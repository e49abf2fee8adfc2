// Grades labelled games and says how often the grader agrees with the labels. See docs/grading.md.
//
//     npm run accuracy -- unseen/set-1 [ASSIGNMENT...] [--seeds 10] [--disguised] [--quiet]
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { render } from '../src/messages/index.ts';
import { disguised } from '../tests/support/disguise.ts';
import { graded, labelledGames, labelOf, rubricOf } from '../tests/support/labelled-games.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seeds: { type: 'string', default: '1' }, disguised: { type: 'boolean' }, quiet: { type: 'boolean' } },
});
const [set = 'bench', ...named] = positionals;
const folder = `tests/grader/${set}`;
const inSet = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
const assignments = named.length > 0 ? named : inSet.map(({ name }) => name);

const tally = {
  games: 0,
  verdicts: 0,
  right: 0,
  wrongFail: 0,
  review: 0,
  mistakes: 0,
  caught: 0,
  reseeded: 0,
  changed: 0,
};

for (const assignment of assignments) {
  const rubric = rubricOf(assignment);
  for (const game of labelledGames(`${folder}/${assignment}`)) {
    const project = values.disguised ? disguised(game.read()) : game.read();
    const { verdicts } = await graded(project, rubric);
    const report = (line: string): void => {
      if (!values.quiet) console.log(`${assignment}/${game.name} ${line}`);
    };
    tally.games++;
    for (const each of verdicts) {
      const [label, { id, kind, verdict, message }] = [labelOf(game, each), each];
      if (!label) continue;
      const isMistake = label === 'fail' && kind !== 'bonus';
      tally.verdicts++;
      tally.right += Number(verdict === label);
      tally.wrongFail += Number(verdict === 'fail' && label === 'pass');
      tally.review += Number(verdict === 'review');
      tally.mistakes += Number(isMistake);
      tally.caught += Number(isMistake && verdict === 'fail');
      if (verdict !== label) report(`${id}: ${verdict}, not ${label}. ${render(message)}`);
    }
    for (let seed = 2; seed <= Number(values.seeds); seed++) {
      for (const [index, { id, verdict, message }] of (await graded(project, rubric, seed)).verdicts.entries()) {
        tally.reseeded++;
        if (verdict === verdicts[index]?.verdict) continue;
        tally.changed++;
        report(`${id}: ${verdict} with seed ${seed}. ${render(message)}`);
      }
    }
  }
}

const share = (part: number, whole: number): string => `${part} of ${whole} (${((100 * part) / whole).toFixed(2)}%)`;
console.log(`${set}: ${tally.games} games, model-labelled`);
console.log(`  mistakes caught  ${share(tally.caught, tally.mistakes)}`);
console.log(`  verdicts right   ${share(tally.right, tally.verdicts)}`);
console.log(`  wrong fail       ${share(tally.wrongFail, tally.verdicts)}`);
console.log(`  review           ${share(tally.review, tally.verdicts)}`);
if (tally.reseeded > 0) console.log(`  changed by seed  ${share(tally.changed, tally.reseeded)}`);
