import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'yaml';
import { categories, SPRITE_PROPERTIES, STAGE_PROPERTIES } from '../../blocks/index.ts';
import type { Assignment } from '../../src/assignments/index.ts';
import type { InputShape } from '../../src/compiler/index.ts';
import { parseRubric } from '../../src/grader/index.ts';
import { catalogue } from '../../src/library/index.ts';
import { areaOf, declaredMessages } from '../../src/messages/message.ts';

/** The command line and the studio's server speak only English. */
const NEVER_ON_A_PAGE = /^(cli|studio\.server)\b/;

/** The English of every `defineMessages` that a page can show, by area. */
export async function sentences(): Promise<Record<string, string[]>> {
  const declaring = ['src', 'blocks']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => resolve(folder, file)),
    )
    .filter((file) => /\.tsx?$/.test(file) && /defineMessages(<\w+>)?\('/.test(readFileSync(file, 'utf8')));
  await Promise.all(declaring.map((file) => import(file)));
  const areas: Record<string, string[]> = {};
  for (const message of declaredMessages()) {
    if (!NEVER_ON_A_PAGE.test(message.key)) (areas[areaOf(message)] ??= []).push(message.english);
  }
  return areas;
}

function entriesOf(shape: InputShape): string[] {
  if (shape.kind === 'literal') return shape.editor === 'text' ? [shape.initial] : [];
  return 'choices' in shape ? shape.choices.flatMap((choice) => ('label' in choice ? choice.label : [])) : [];
}

/** The English of the areas that are made from data, by area. */
export function phrases(): Record<string, string[]> {
  const specs = categories.flatMap(({ groups }) => groups.flat());
  const entries = specs.flatMap(({ inputs }) => Object.values(inputs).flatMap(entriesOf));
  return {
    blocks: [
      ...categories.map(({ name }) => name),
      ...specs.flatMap(({ text, help, icon }) => [text, help, icon?.replaces ?? ''].filter(Boolean)),
    ],
    'blocks.menus': [...entries, ...SPRITE_PROPERTIES, ...STAGE_PROPERTIES].filter((words) => /[a-z]{2}/i.test(words)),
    'library.names': catalogue.map(({ name }) => name),
    'library.tags': catalogue.flatMap(({ tags }) => tags),
  };
}

/** What a student or a teacher reads of an assignment, besides its task. */
export async function wordsOf(assignment: Assignment): Promise<string[]> {
  const { title, note, items } = parseRubric(assignment.rubric);
  const { sprites } = await assignment.project('starter');
  return [
    title,
    note ?? [],
    Object.keys(parse(assignment.rubric).roles ?? {}),
    sprites.flatMap(({ comments }) => comments.map(({ text }) => text)),
    items.map(({ id }) => id).filter((id) => !/\d/.test(id)),
    items.flatMap((item) => [item.title, ...item.hints, ...item.parts.map((part) => part.title)]),
  ].flat();
}
