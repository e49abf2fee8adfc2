import { expect, test } from 'vitest';
import { eventually, scriptsOf } from '../../support/editor.ts';
import { GREEDY } from '../../support/greedy-games.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp();

test('a game that needs too much memory is stopped, in play and in a check, and the work is kept', async () => {
  const editor = await visit();
  const project = { ...GREEDY['a list of long texts'](), assignment: 'fruit-bowl' };
  const cause = 'more than 200 MB of memory. The list "bag" took the most.';
  const notice = editor.stage.getByRole('alert');
  await editor.open(project);
  await editor.button('Go').click();
  await eventually(() => notice.textContent()).toContain(cause);
  await editor.button('Close this message').click();
  expect(await notice.count()).toBe(0);

  const saved = await editor.saved();
  expect([scriptsOf(saved), saved.stage.lists[0]?.items]).toEqual([scriptsOf(project), []]);

  await editor.button('Check my work').click();
  await editor.page.getByText(cause).filter({ visible: true }).waitFor();
});
