import { expect, test } from 'vitest';
import { verdictOf } from '../../support/one-check.ts';
import { projectOf } from '../../support/projects.ts';

const drifting = projectOf({
  Leaf: `when flag clicked
forever
  go to x: (0) y: (170)
  repeat (66)
    change y by (-5)
    change x by (1)
  end
end`,
});

test.each([
  ['step: 5, seconds: [1, 4]', /^pass: Leaf falls by 5/],
  ['step: 5, straight: true', /^fail: Leaf goes sideways/],
  ['step: 5, seconds: [5, 9]', /^fail: .*too fast/],
  ['step: 7, seconds: [1, 4]', /^fail: .*It should be 7/],
])('a fall is held to all that the rubric asks of it: %s', async (settings, verdict) => {
  expect(await verdictOf(`falls: { of: leaf, ${settings} }`, drifting, { leaf: { is: 'falling' } })).toMatch(verdict);
});
