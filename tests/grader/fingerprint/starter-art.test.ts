import { expect, test } from 'vitest';
import { isStarterArt } from '../../../src/grader/fingerprint/index.ts';
import { blankProject, catalogue, loadCostumes, mascotAssetIds } from '../../../src/library/index.ts';
import { decodeText, missingAsset } from '../../../src/project/index.ts';
import { costumeOf, plainPng, text } from '../../media/making.ts';

const mascot = blankProject().sprites[0].costumes;
const redrawn = (costume, change) => costumeOf(text(change(decodeText(costume.asset.bytes))));

test('the mascot is known in both poses, also once another program has written its file again', () => {
  for (const costume of mascot) {
    expect(isStarterArt({ ...costume, name: 'bowl' })).toBe(true);
    const saved = redrawn(costume, (svg) => svg.replaceAll('"#fff"', '"#FFFFFF"').replaceAll('\n', '<!-- -->'));
    expect(mascotAssetIds).not.toContain(saved.asset.id);
    expect(isStarterArt(saved)).toBe(true);
  }
});

test('a hat does not hide the mascot, but a drawing made from one scrap of it is the student’s own', () => {
  const hat = '<rect x="30" width="40" height="14" fill="#123456"/>';
  expect(isStarterArt(redrawn(mascot[0], (svg) => svg.replace('</svg>', `${hat}</svg>`)))).toBe(true);
  expect(isStarterArt(redrawn(mascot[0], (svg) => `${svg.split('\n').slice(0, 3).join('')}</svg>`))).toBe(false);
});

test('Scratch’s cat is known by its hash, even where the file is missing', () => {
  expect(isStarterArt({ ...mascot[0], asset: missingAsset('bcf454acf82e4504149f7ffe07081dbc', 'svg') })).toBe(true);
});

test('no other sprite of the library, and no bitmap, is taken for it', async () => {
  const sprites = catalogue.filter(({ kind }) => kind === 'sprite');
  const costumes = (await Promise.all(sprites.map(({ id }) => loadCostumes(id)))).flat();
  const taken = [...costumes, costumeOf(plainPng(96, 100))].filter(isStarterArt);
  expect(taken.map(({ asset }) => asset.id)).toEqual(mascotAssetIds);
});
