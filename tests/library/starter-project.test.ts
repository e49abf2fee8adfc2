import { expect, test } from 'vitest';
import { blankProject, loadCostumes, mascotAssetIds } from '../../src/library/index.ts';
import { readProject, writeSb3 } from '../../src/project/index.ts';
import { media } from '../support/media.ts';

test('the mascot’s pictures never change, since saved projects are recognised by them', () => {
  expect(mascotAssetIds).toEqual(['7da172a3cd1808d2201b050b18b17ffd', '03be08705f87e9e2a5248e1430e15e39']);
});

test('the mascot is the same in a blank project and in the library', async () => {
  const ids = (costumes) => costumes.map(({ asset }) => asset.id);
  expect(ids(blankProject().sprites[0].costumes)).toEqual(mascotAssetIds);
  expect(ids(await loadCostumes('sprite/lottie'))).toEqual(mascotAssetIds);
});

test('a blank project has a white stage and a mascot with a sound', async () => {
  const project = blankProject();
  expect(await media.prepare(project)).toEqual([]);
  expect(new Set(media.picture(project.stage.costumes[0]).pixels(1).data)).toEqual(new Set([255]));
  expect(media.seconds(project.sprites[0].sounds[0])).toBeGreaterThan(0.2);
});

test('a blank project saves and opens again', () => {
  const { project, warnings } = readProject(writeSb3(blankProject()));
  expect(warnings).toEqual([]);
  expect(project.sprites[0].costumes).toMatchObject(blankProject().sprites[0].costumes);
});
