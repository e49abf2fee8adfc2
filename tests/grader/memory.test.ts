import { expect, test } from 'vitest';
import { grade, parseRubric } from '../../src/grader/index.ts';
import { Lab, Trial, TrialsTooLarge } from '../../src/grader/trial/index.ts';
import { render } from '../../src/messages/index.ts';
import { GREEDY } from '../support/greedy-games.ts';
import { media } from '../support/media.ts';
import { projectOf } from '../support/projects.ts';

const rubric = parseRubric(`title: Warm-up
items:
  - { id: flag, title: The flag starts it, points: 3, check: flag-starts }
`);

const longText = (doublings: number) => `when flag clicked\ngrow\n
define grow :: run without screen refresh\nset [text v] to [a]\nrepeat (${doublings})\nset [text v] to (join (text) (text))\nend`;

function flagged(lab: Lab): Trial {
  const trial = new Trial(lab, 1);
  trial.do({ flag: true });
  return trial;
}

test('a game whose run needs too much memory is refused with the cause', async () => {
  await expect(grade(GREEDY['a list of long texts'](), rubric, { media })).rejects.toThrow(/200 MB.*The list "bag"/);
});

test('runs that each fit are counted together', () => {
  const lab = new Lab(projectOf(`${longText(16)}\nrepeat (1000)\nadd (join (text) [a]) to [bag v]\nend`), media);
  for (let count = 0; count < 4; count++) flagged(lab).step();
  expect(() => flagged(lab).step()).toThrow(TrialsTooLarge);
});

test('texts that only the record of a trial keeps count too, and leave the item to a person', async () => {
  const project = projectOf(`${longText(22)}\n
when flag clicked\nforever\nmove (1) steps\nset [copy v] to (join (text) (timer))\nend`);
  const { verdicts } = await grade(project, rubric, { media });
  expect(verdicts.map(({ verdict }) => verdict)).toEqual(['review']);
  expect(render(verdicts[0]!.message)).toContain('takes so much memory');
});
