import * as z from 'zod';
import { suggesting, YamlFile } from '../../text/index.ts';
import { anyOfChecks, checks, type Check, type Vocabulary } from '../checks/index.ts';
import type { ItemKind } from '../verdicts/verdict.ts';
import { say } from './messages.ts';
import { readRoles } from './vocabulary.ts';
import { complain, isMapping, oneOf, oneOrMore, problemOf, settings, text } from './settings.ts';

const VERSION = 1;

export interface Part {
  readonly title: string;
  readonly points: number;
  /** All of them must hold. With none, a person judges. */
  readonly checks: readonly Check[];
}

export interface Item extends Part {
  readonly id: string;
  readonly kind: ItemKind;
  /** Part of it is a matter of taste, so a teacher may want to see even a pass. */
  readonly taste: boolean;
  /** From the most general to the most specific. */
  readonly hints: readonly string[];
  /** The items whose failure may keep this one from being tried. */
  readonly needs: readonly string[];
  readonly parts: readonly Part[];
}

/** It holds functions, so a worker is sent the YAML and parses it again. */
export interface Rubric {
  readonly title: string;
  /** Said beside the points, such as where the weights come from. */
  readonly note?: string;
  readonly points: number;
  readonly items: readonly Item[];
}

const points = z.number().min(0);

function itemSchema(check: z.ZodType<Check>): z.ZodType<Item> {
  const some = oneOrMore(check).default([]);
  const part = settings({ title: text, points, check: some });
  return settings({
    id: text,
    title: text,
    points: points.default(0),
    kind: z.enum(['scored', 'required', 'bonus']).default('scored'),
    check: some,
    parts: z.array(part).default([]),
    taste: z.boolean().default(false),
    needs: oneOrMore(text).default([]),
    hint: oneOrMore(text).default([]),
  }).transform(({ check: own, parts, hint: hints, ...item }, context) => {
    const sum = parts.reduce((total, each) => total + each.points, 0);
    if (item.kind !== 'scored' && item.points > 0) complain(context, say('points-not-scored'), ['points']);
    if (item.kind === 'scored' && item.points === 0) complain(context, say('no-points'));
    if (parts.length > 0 && own.length > 0) complain(context, say('parts-and-check'), ['check']);
    if (parts.length > 0 && Math.abs(sum - item.points) > 1e-9) {
      complain(context, say('parts-sum', { sum, points: item.points }), ['parts']);
    }
    return { ...item, hints, checks: own, parts: parts.map(({ check: its, ...rest }) => ({ ...rest, checks: its })) };
  });
}

function checkSchema(vocabulary: Vocabulary): z.ZodType<Check> {
  const library = Object.values(checks).flat();
  return oneOf('check', [...library, anyOfChecks(library)], vocabulary);
}

export function fileSchema(check: z.ZodType<Check>, roles: z.ZodType = z.unknown()): z.ZodType<Omit<Rubric, 'points'>> {
  return settings({
    version: z.literal(VERSION).optional(),
    title: text,
    note: text.optional(),
    roles: roles.optional(),
    items: z.array(itemSchema(check)).min(1),
  });
}

function checkIds(file: YamlFile, items: readonly Item[]): void {
  const byId = new Map<string, Item>();
  items.forEach((item, index) => {
    if (byId.has(item.id)) throw file.mistake(['items', index, 'id'], say('repeated-id', { name: item.id }));
    byId.set(item.id, item);
  });
  items.forEach(({ id, needs }, index) => {
    const path = ['items', index, 'needs'];
    const needed = new Set(needs);
    for (const name of needed) {
      const other = byId.get(name);
      if (!other) throw file.mistake(path, suggesting(say('unknown-item', { name }), name, byId.keys()));
      if (name === id) throw file.mistake(path, say('needs-itself', { name }));
      for (const next of other.needs) if (byId.has(next)) needed.add(next);
    }
  });
}

/** Throws an `InputError` that gives the line of the first mistake, and a suggestion where there is one. */
export function parseRubric(yaml: string, fileName = 'rubric.yaml'): Rubric {
  const file = new YamlFile(fileName, yaml);
  const contents = file.data;
  if (!isMapping(contents)) throw file.mistake([], say('not-a-rubric'));
  if (Number(contents.version) > VERSION) {
    throw file.mistake(['version'], say('newer-version', { version: Number(contents.version) }));
  }
  const read = <T>(schema: z.ZodType<T>): T => {
    const { data, error } = schema.safeParse(contents, { reportInput: true });
    const issue = error?.issues[0];
    if (issue) throw file.mistake(issue.path, problemOf(issue));
    return data as T;
  };
  const vocabulary = read(z.looseObject({ roles: readRoles }).transform(({ roles }) => roles));
  const { title, note, items } = read(fileSchema(checkSchema(vocabulary)));
  checkIds(file, items);
  return { title, note, items, points: items.reduce((sum, item) => sum + item.points, 0) };
}
