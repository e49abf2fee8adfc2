import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, inject, test } from 'vitest';
import { readProject, writeSb3 } from '../../../src/project/index.ts';
import { eventually, scriptsOf, type Editor } from '../../support/editor.ts';
import { projectOf } from '../../support/projects.ts';
import { useApp } from '../../support/visits.ts';

const visit = useApp();

const languageOf = ({ page }: Editor) => page.locator('html').getAttribute('lang');

async function savedScripts(editor: Editor, button: string): Promise<string> {
  const { bytes } = await editor.download(() => editor.button(button).click());
  return scriptsOf(readProject(bytes).project);
}

test('a browser in German gets German: a script is built from a search, checked, and saved in English', async () => {
  const editor = await visit(undefined, { locale: 'de-AT' });
  const { page } = editor;
  expect(await languageOf(editor)).toBe('de');
  await editor.button('Obstschale bauen').click();
  await editor.ready();
  await page.getByRole('heading', { name: '1. Stell die Schale auf' }).waitFor();

  const take = async (query: string, opcode: string, corner: { x: number; y: number }) => {
    await page.getByRole('searchbox', { name: 'Blöcke suchen' }).fill(query);
    await editor.inPalette('motion_movesteps').waitFor({ state: 'detached' });
    await editor.dragBlock(editor.inPalette(opcode), corner);
    return editor.block(opcode);
  };
  const hat = await take('wenn taste', 'event_whenkeypressed', { x: 450, y: 200 });
  await editor.choose(hat, 'Pfeil rechts');
  await take('andere x', 'motion_changexby', await editor.under(hat));
  expect(await hat.locator('> .blocklyPath').first().getAttribute('aria-label')).toMatch(
    /^Anfang des Stapels.*wenn Taste/,
  );
  const saved = await savedScripts(editor, 'Datei speichern');
  expect(saved).toMatch(/^\/\/ Hallo, ich bin Lottie!/);
  expect(saved).toContain('when [right arrow v] key pressed\nchange x by (10)');

  await editor.button('Spiel prüfen').click();
  await page.locator('.score [aria-busy=false]').waitFor({ timeout: 0 });
  const keys = page.getByRole('region', { name: 'Für Punkte' }).locator('[data-item=arrows-to-edges]');
  expect(await keys.locator('strong').innerText()).toMatch(/^Die Pfeile/);
  expect(await keys.locator('.verdict-sentence').innerText()).toMatch(/^Ich habe Pfeil links gehalten, und Lottie/);
  await keys.getByRole('button').click();
  await keys.getByRole('button', { name: 'Gib mir einen Hinweis' }).click();
  expect(await keys.locator('.verdict-hint').innerText()).toBe('Die Bühne geht von x = -240 bis x = 240.');
});

test.each([
  ['de', 'Datei öffnen', 'Datei speichern', '0,5', '0.5'],
  ['en', 'Open a file', 'Save file', '1,000', '1000'],
])('a comma in a number is read as the language %s means it', async (locale, open, save, typed, kept) => {
  const editor = await visit(undefined, { locale });
  const file = { name: 'Test.sb3', bytes: writeSb3(projectOf('move (10) steps')) };
  await editor.upload(() => editor.button(open).click(), file);
  await editor.type(editor.block('motion_movesteps'), typed);
  expect(await savedScripts(editor, save)).toBe(`move (${kept}) steps`);
});

test('a change of language keeps the work and its history, is remembered, and goes into an exported game', async () => {
  const editor = await visit();
  const { page } = editor;
  await editor.open(projectOf('when green flag clicked\nmove (10) steps'));
  await editor.type(editor.block('motion_movesteps'), '25');
  await editor.autosaved();
  await editor.button('Language: English').click();
  await editor.dialog.getByRole('radio', { name: 'Español' }).click();
  await editor.dialog.getByText('los ha traducido un modelo de IA').waitFor();
  await editor.button('Aceptar').click();
  await editor.block('motion_movesteps').getByText('avanzar').waitFor();
  await editor.button('Idioma: Español').and(page.locator(':focus')).waitFor();
  expect(await savedScripts(editor, 'Guardar archivo')).toMatch(/move \(25\) steps$/);
  await editor.button('Deshacer').click();
  await editor.block('motion_movesteps').getByText('10').waitFor();

  const game = await editor.download(() => editor.fromMenu('Archivo', 'Exportar como página web'));
  await page.getByText('Guardado en este navegador').waitFor();
  await page.goto(new URL('teacher.html', page.url()).href);
  await page.getByRole('heading', { name: 'Calificar una clase' }).waitFor();
  await eventually(() => languageOf(editor)).toBe('es');

  const file = join(inject('appFolder'), 'juego.html');
  await writeFile(file, game.bytes);
  await page.goto(pathToFileURL(file).href);
  await editor.button('Jugar').waitFor();
  expect(await languageOf(editor)).toBe('es');
});
