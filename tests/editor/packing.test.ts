import { expect, test } from 'vitest';
import { changeScripts } from '../../src/editor/edits/scripts.ts';
import { Outliner, Packer } from '../../src/editor/storage/outline.ts';
import { writeSb3 } from '../../src/project/index.ts';
import { projectOf } from '../support/projects.ts';

test('an autosave sends its worker only what has changed, and gives the same file, also after an undo', () => {
  const [outliner, packer] = [new Outliner(), new Packer()];
  const partsSent = (project) => {
    const { outline, news } = structuredClone(outliner.outline(project));
    packer.keep(news);
    expect(packer.pack(outline)).toEqual(writeSb3(project));
    return news.length;
  };
  const before = projectOf({ Cat: 'show\n\nhide', Dog: 'next costume' });
  const [{ id, scripts }] = before.sprites;
  const after = changeScripts(before, id, { put: [{ ...scripts[0], x: 77 }], removed: [] });
  expect(partsSent(before)).toBeGreaterThan(3);
  expect([after, after, before].map(partsSent)).toEqual([1, 0, 1]);
});
