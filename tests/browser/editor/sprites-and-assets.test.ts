import { expect, test } from 'vitest';
import { readSprite } from '../../../src/project/index.ts';
import { plainPng, svg, wav } from '../../media/making.ts';
import { eventually, scriptsOf } from '../../support/editor.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp();
const names = (things) => things.map(({ name }) => name);

test('a sprite is placed, renamed in the blocks that name it, copied, deleted and brought back', async () => {
  const editor = await visit();
  await editor.open(projectOf({ Cat: 'show', Dog: { x: -150, scripts: 'go to (Cat v)' } }));
  for (const [box, typed] of Object.entries({ Sprite: 'Lion', x: '50', y: '−20', Size: '150%', Direction: '45' })) {
    await editor.box(box).fill(typed);
    await editor.page.keyboard.press('Enter');
  }
  const stage = (await editor.stage.boundingBox())!;
  await editor.drag({ x: stage.x + 290, y: stage.y + 200 }, { x: stage.x + 350, y: stage.y + 200 });
  await eventually(async () => Number(await editor.box('x').inputValue())).toBeGreaterThan(85);
  await editor.button('Show sprite').click();
  await editor.fromMenu('More for Lion', 'Duplicate');
  await editor.button('More for Lion2').waitFor();
  await editor.select('Dog');
  await editor.fromMenu('More for Dog', 'Delete');
  expect(names((await editor.saved()).sprites)).toEqual(['Lion', 'Lion2']);

  await editor.page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  const saved = await editor.saved();
  expect(saved.sprites[0]).toMatchObject({ name: 'Lion', y: -20, size: 150, direction: 45, visible: false });
  expect(scriptsOf(saved, 'Dog')).toBe('go to (Lion v)');
});

test('pictures and sounds are uploaded by what they hold, and one history undoes them where they were added', async () => {
  const editor = await visit();
  await editor.open(projectOf('show'));
  const tab = (name: string) => editor.page.getByRole('tab', { name });
  const upload = () => editor.button('Upload').click();
  await tab('Costumes').click();
  await editor.upload(
    upload,
    { name: 'ring.svg', bytes: svg('viewBox="0 0 60 60"', '<circle cx="30" cy="30" r="30"/>') },
    { name: 'photo.JPG', bytes: plainPng(40, 30) },
    { name: 'notes.png', bytes: 'not a picture' },
  );
  expect(await editor.dialog.textContent()).toContain('notes.png');
  await editor.button('OK').click();
  await tab('Sounds').click();
  await editor.upload(upload, { name: 'beep.wav', bytes: wav({}, new Uint8Array(8000)) });
  await editor.box('Sound name').waitFor();
  const [sprite] = (await editor.saved()).sprites;
  expect([names(sprite.costumes).slice(1), names(sprite.sounds)]).toEqual([['ring', 'photo'], ['beep']]);

  await tab('Code').click();
  await editor.page.keyboard.press('Control+z');
  await tab('Sounds').and(editor.page.locator('[aria-selected=true]')).waitFor();
  await editor.page.keyboard.press('Control+z');
  await tab('Costumes').and(editor.page.locator('[aria-selected=true]')).waitFor();
  await editor.page.keyboard.press('Control+y');
  const [after] = (await editor.saved()).sprites;
  expect([after.costumes.length, after.sounds.length]).toEqual([3, 0]);

  await editor.page.locator('.asset-list').getByText('ring').click();
  const picture = await editor.download(() => editor.button('Save as a file').click());
  expect([picture.name, [...picture.bytes]]).toEqual(['ring.svg', [...after.costumes[1].asset.bytes]]);
  await editor.button('Duplicate').click();
  await eventually(() => editor.box('Costume name').inputValue()).toBe('ring2');
  await editor.button('Move down').click();
  expect(names((await editor.saved()).sprites[0].costumes).slice(1)).toEqual(['ring', 'photo', 'ring2']);
});

test('a sprite saved as a file joins another project, and shares its variable of the same name', async () => {
  const editor = await visit();
  const scripts = 'change [score v] by (1)\nset [speed v] to (2)\nbroadcast (run v)';
  await editor.open(projectOf({ Cat: { scripts, variables: { speed: 4 } } }));
  const file = await editor.download(() => editor.fromMenu('More for Cat', 'Save as a file'));
  expect([file.name, readSprite(file.bytes).sprite.name]).toEqual(['Cat.sprite3', 'Cat']);

  await editor.open(projectOf({ Dog: '' }, { variables: { lives: 3, score: 7 } }), 'Other');
  expect(await editor.button('Undo').isDisabled()).toBe(true);
  await editor.upload(() => editor.button('Upload a sprite or a picture').click(), file);
  await editor.block('event_broadcast').waitFor();
  const saved = await editor.saved();
  expect(scriptsOf(saved, 'Cat')).toBe(scripts);
  expect([saved.stage.variables, saved.sprites[1].variables, saved.stage.broadcasts].map(names)).toEqual([
    ['lives', 'score'],
    ['speed'],
    ['run'],
  ]);
});

test('the library is searched for a sprite, and gives a backdrop and a sound', async () => {
  const editor = await visit();
  await editor.open(projectOf(''));
  await editor.button('Add sprite').click();
  await editor.dialog.getByRole('searchbox').fill('banana');
  await eventually(() =>
    editor
      .button('Banana')
      .locator('img')
      .evaluate((img) => img.naturalWidth),
  ).toBeGreaterThan(0);
  await editor.button('Banana').click();
  await editor.button('More for Banana').waitFor();
  const ownSounds = (await editor.saved()).sprites[1].sounds.length;
  await editor.button('Choose a backdrop').click();
  await editor.dialog.locator('.library-tile').first().click();
  await editor.page.getByRole('tab', { name: 'Sounds' }).click();
  await editor.button('Choose a sound').click();
  await editor.dialog.getByRole('button', { name: 'Listen to' }).first().click();
  await editor.dialog.locator('.library-tile .clipped').first().click();
  await eventually(() => editor.page.locator('.asset-list li').count()).toBe(ownSounds + 1);
  await editor.button('Add sprite').click();
  await editor.dialog.getByRole('searchbox').fill('you survived');
  await editor.page.keyboard.press('Enter');
  await editor.button('More for You Survived').waitFor();

  const { stage, sprites } = await editor.saved();
  // The banner is too wide to stand beside the others.
  expect(sprites.map(({ x, y }) => `${x} ${y}`)).toEqual(['0 0', '130 0', '0 100']);
  expect([stage.costumes.length, stage.currentCostume, sprites[1].sounds.length]).toEqual([2, 1, ownSounds + 1]);
});
