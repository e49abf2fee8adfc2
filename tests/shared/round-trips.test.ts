import { describe, expect, test } from 'vitest';
import { readProject, readSprite, writeSb3, writeSprite } from '../../src/project/index.ts';
import { readTextProject, writeTextProject } from '../../src/text/index.ts';
import { describeSaved, unpack } from '../support/saved-program.ts';
import { namesIn, sharedFile } from './files.ts';

test.each(namesIn('.', /\.sb3$/))('%s is the same after saving, and after a trip through text', (name) => {
  const original = sharedFile(name);
  const { project } = readProject(original);

  const saved = writeSb3(project);
  expect(describeSaved(saved)).toEqual(describeSaved(original));
  expect(unpack(saved).json.extensions).toEqual(expect.arrayContaining(unpack(original).json.extensions));

  const throughText = writeSb3(readTextProject(writeTextProject(project)));
  expect(describeSaved(throughText, { asText: true })).toEqual(describeSaved(original, { asText: true }));
});

describe('other formats', () => {
  test.each(namesIn('.', /\.sb2$/))('%s opens whole', (name) => {
    const { project, warnings } = readProject(sharedFile(name));
    const { children } = unpack(sharedFile(name)).json;
    const scripts = children.flatMap((child) => child.scripts ?? []);
    expect(warnings).toEqual([]);
    expect(project.sprites.flatMap((sprite) => sprite.scripts)).toHaveLength(scripts.length);
    expect(readProject(writeSb3(project)).project.sprites).toEqual(project.sprites);
  });

  test.each(namesIn('.', /\.sprite3$/))('%s is the same after saving', (name) => {
    const { sprite, warnings } = readSprite(sharedFile(name));
    expect(warnings).toEqual([]);
    expect(sprite.scripts.length).toBeGreaterThan(0);
    expect(readSprite(writeSprite(sprite)).sprite).toEqual(sprite);
  });
});
