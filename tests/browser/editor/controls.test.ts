import { expect, test } from 'vitest';
import { eventually } from '../../support/editor.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp();

test('controls are dragged onto the stage, set up without code, and then work their variables', async () => {
  const editor = await visit();
  await editor.open(projectOf('when [a v] key pressed\nchange x by (10)'));
  await editor.button('Controls').click();
  const stage = (await editor.stage.boundingBox())!;
  const place = async (chip: string, x: number, y: number, boxes: Record<string, string>, font?: string) => {
    const from = (await editor.button(chip).boundingBox())!;
    await editor.drag({ x: from.x + 20, y: from.y + 20 }, { x: stage.x + x + 20, y: stage.y + y + 20 });
    for (const [box, typed] of Object.entries(boxes)) await editor.box(box).fill(typed);
    if (font) await editor.dialog.getByRole('combobox', { name: 'Font' }).selectOption(font);
    await editor.button('Add to the stage').click();
  };
  const named = 'Name of the new variable';
  await place('Text field', 10, 10, { [named]: 'name', Caption: 'Your name' });
  await place('Checkbox', 10, 100, { [named]: 'music' });
  await place('Dropdown', 10, 200, { [named]: 'shape', 'Options, one on each line': 'Cube\r\n Ball \n\n' });
  await place('Step slider', 300, 10, { [named]: 'speed' });
  await place('Bar', 300, 100, { [named]: 'health', Highest: '5' });
  await place('Label', 300, 200, { [named]: 'note' }, 'Pixel');

  await editor.box('Your name').pressSequentially('Ada a');
  await editor.stage.getByRole('checkbox', { name: 'music' }).check();
  await editor.stage.getByRole('combobox', { name: 'shape' }).selectOption('Ball');
  await editor.stage.getByRole('slider', { name: 'speed' }).press('End');
  await editor.drag({ x: stage.x + 310, y: stage.y + 110 }, { x: stage.x + 290, y: stage.y + 140 });

  const { stage: saved, monitors, sprites } = await editor.saved();
  expect(saved.variables.slice(0, 4).map(({ value }) => value)).toEqual(['Ada a', 1, 'Ball', 3]);
  expect(sprites[0].x).toBe(0);
  expect(monitors).toMatchObject([
    { control: { style: 'text-field', caption: 'Your name' }, position: { x: 10, y: 10 } },
    { control: { style: 'checkbox' } },
    { control: { style: 'dropdown', options: ['Cube', 'Ball'] } },
    { control: { style: 'steps', steps: ['Slow', 'Normal', 'Fast'] } },
    { control: { style: 'bar' }, sliderMax: 5, position: { x: 280, y: 130 } },
    { control: { style: 'label', font: 'Pixel' } },
  ]);
});

test('a monitor is made large, then a slider, then taken off; a list is edited on the stage', async () => {
  const editor = await visit();
  const settings = { variables: { score: 4 }, lists: { bag: ['key'] }, monitors: ['score', { list: 'bag' }] };
  await editor.open(projectOf('', settings));
  const monitor = editor.stage.getByRole('group', { name: 'score' });
  const setUp = () => monitor.locator('[data-part=value]').click({ button: 'right' });
  const restyle = async (style: string) => {
    await setUp();
    await editor.dialog.getByRole('radio', { name: style, exact: true }).check();
    await editor.button('OK').click();
  };
  await restyle('Large');
  await eventually(() => monitor.textContent()).toBe('4');
  await restyle('Slider');
  await monitor.getByRole('slider').press('End');
  await setUp();
  await editor.button('Take off the stage').click();
  await monitor.waitFor({ state: 'detached' });

  await editor.stage.getByRole('button', { name: /add.*bag/i }).click();
  await editor.stage.locator('input:focus').fill('map');
  await editor.page.keyboard.press('Tab');
  const { stage, monitors } = await editor.saved();
  expect([stage.variables[0].value, stage.lists[0].items]).toEqual([100, ['key', 'map']]);
  expect(monitors[0]).toMatchObject({ mode: 'slider', visible: false });
});
