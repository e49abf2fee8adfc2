import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addItems, renameItem } from '../../src/editor/edits/assets.ts';
import { changeScripts, scriptId } from '../../src/editor/edits/scripts.ts';
import { addSprite, changeSprite, deleteSprite, renameSprite } from '../../src/editor/edits/sprites.ts';
import { deleteData, renameData } from '../../src/editor/edits/variables.ts';
import { record, startHistory, stepBack, stepForward } from '../../src/editor/state/history.ts';
import { projectOf } from '../support/projects.ts';

const start = projectOf(
  {
    Cat: 'when flag clicked\nchange [score v] by (1)\ngo to (Dog v)\n\nswitch costume to (costume1 v)',
    Dog: 'point towards (Cat v)\nsay (score)\n\nset [lives v] to (3)',
  },
  { variables: { score: 0, lives: 3 }, monitors: ['score'] },
);

const edits = [
  ({ project, sprite, id }) => addSprite(project, sprite, id),
  ({ project, sprite }) => deleteSprite(project, sprite.id),
  ({ project, sprite, name }) => renameSprite(project, sprite.id, name),
  ({ project, sprite, name }) => changeSprite(project, sprite.id, { x: name.length }),
  ({ project, shelf, sprite }) => addItems(project, shelf, sprite.costumes),
  ({ project, shelf, name }) => renameItem(project, shelf, 0, name),
  ({ project, variable, name }) => renameData(project, 'variable', variable, name),
  ({ project, variable }) => deleteData(project, 'variable', variable.id),
  ({ project, sprite }) =>
    changeScripts(project, sprite.id, { put: [], removed: sprite.scripts.slice(0, 1).map(scriptId) }),
];

test('after any edits, each undo and redo gives exactly the project that was there', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(9), fc.constantFrom('Cat', 'lives', '__proto__')));
  const property = fc.property(steps, (chosen) => {
    let history = startHistory(start);
    // Copies, so that an edit which changed an earlier project in place would show.
    const seen = [structuredClone(start)];
    for (const [index, [edit, which, name]] of chosen.entries()) {
      const { project } = history;
      const [sprite, variable] = [project.sprites, project.stage.variables].map((all) => all[which % all.length]);
      if (!sprite || !variable) break;
      const shelf = { targetId: sprite.id, kind: 'costumes' };
      history = record(history, edit({ project, sprite, variable, shelf, name, id: `new-${index}` }), {});
      if (history.project !== project) seen.push(structuredClone(history.project));
    }
    for (const before of seen.toReversed().slice(1)) expect((history = stepBack(history)).project).toEqual(before);
    for (const after of seen.slice(1)) expect((history = stepForward(history)).project).toEqual(after);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
