import type { Document } from 'yaml';
import { parseRubric, type ItemKind } from '../grader/index.ts';
import { InputError, type Message } from '../messages/index.ts';
import { printYaml, YamlFile } from '../text/index.ts';
import { rounded } from './marking/rows.ts';

type Path = readonly (string | number)[];

/** A number in a rubric that a teacher may change. */
export interface Setting {
  readonly path: Path;
  /** The rubric's own words for it. */
  readonly name: string;
  readonly value: number;
}

export interface PartForm {
  /** Empty if the item has no parts. */
  readonly title: string;
  /** Only a scored item has them. */
  readonly points?: Setting;
  readonly thresholds: readonly Setting[];
}

export interface ItemForm {
  readonly id: string;
  readonly title: string;
  readonly kind: ItemKind;
  readonly isByHand: boolean;
  /** An item without parts is its own only one. */
  readonly parts: readonly PartForm[];
}

/** YAML reads some text as a number. */
type Text = string | number;

interface Written {
  readonly id: Text;
  readonly title: Text;
  readonly kind?: ItemKind;
  readonly points?: number;
  readonly check?: unknown;
  readonly needs?: Text | readonly Text[];
  readonly parts?: readonly Pick<Written, 'title' | 'points' | 'check'>[];
}

interface WrittenRubric {
  readonly title: Text;
  readonly items: readonly Written[];
}

const RANGE_ENDS = ['min', 'max'];

function read(yaml: string): YamlFile {
  return new YamlFile('rubric.yaml', yaml);
}

function itemsIn(rubric: Document): readonly Written[] {
  return (rubric.toJS() as WrittenRubric).items;
}

function numbersIn(value: unknown, path: Path, words: readonly string[]): Setting[] {
  if (typeof value === 'number') return [{ path, name: words.join(': ').replaceAll('-', ' '), value }];
  if (Array.isArray(value)) {
    const isRange = value.length === 2 && value.every((each) => typeof each === 'number');
    return value.flatMap((each, at) => numbersIn(each, [...path, at], isRange ? [...words, RANGE_ENDS[at]!] : words));
  }
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) => numbersIn(each, [...path, key], [...words, key].slice(-2)));
}

/** The rubric as a form shows it. Each edit below gives the YAML anew, with all that the form does not know kept. */
export function formOf(yaml: string): { title: string; items: ItemForm[] } {
  const rubric = read(yaml).data as WrittenRubric;
  const items = rubric.items.map((item, index): ItemForm => {
    const { id, title, kind = 'scored' } = item;
    const parts = item.parts?.length
      ? item.parts.map((part, at) => ({ ...part, path: ['items', index, 'parts', at] }))
      : [{ ...item, title: '', path: ['items', index] }];
    const forms = parts.map(({ title: own, points = 0, check, path }) => ({
      title: String(own),
      points: kind === 'scored' ? { path: [...path, 'points'], name: 'points', value: points } : undefined,
      thresholds: numbersIn(check, [...path, 'check'], []),
    }));
    return { id: String(id), title: String(title), kind, isByHand: parts.every(({ check }) => !check), parts: forms };
  });
  return { title: String(rubric.title), items };
}

/** Why the rubric cannot be used, if it cannot. A form has no lines, so it is told the item's index. */
export function mistakeIn(yaml: string): { problem: Message; index?: number } | undefined {
  try {
    return void parseRubric(yaml);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { line, problem } = error.reason.params;
    if (typeof line !== 'number' || typeof problem !== 'object') return { problem: error.reason };
    const file = read(yaml);
    const index = (file.data as WrittenRubric).items.findLastIndex((_, at) => file.lineOf(['items', at]) <= line);
    return { problem, index: index < 0 ? undefined : index };
  }
}

function edited(yaml: string, edit: (rubric: Document) => unknown): string {
  const rubric = read(yaml).editable();
  edit(rubric);
  itemsIn(rubric).forEach(({ parts }, index) => {
    if (parts?.length)
      rubric.setIn(['items', index, 'points'], rounded(parts.reduce((sum, { points = 0 }) => sum + points, 0)));
  });
  return printYaml(rubric);
}

/** Without a value, the entry goes. */
export function withValue(yaml: string, path: Path, value?: string | number): string {
  return edited(yaml, (rubric) => (value === undefined ? rubric.deleteIn(path) : rubric.setIn(path, value)));
}

export function withKind(yaml: string, index: number, kind: ItemKind): string {
  return edited(yaml, (rubric) => {
    const points = kind === 'scored' ? 1 : 0;
    rubric.setIn(['items', index, 'kind'], kind);
    rubric.setIn(['items', index, 'points'], points);
    itemsIn(rubric)[index]?.parts?.forEach((_, at) => rubric.setIn(['items', index, 'parts', at, 'points'], points));
  });
}

export function withoutItem(yaml: string, id: string): string {
  return edited(yaml, (rubric) => {
    const items = itemsIn(rubric);
    items.forEach(({ needs = [] }, index) => {
      const needed = [needs].flat();
      const left = needed.filter((each) => String(each) !== id);
      if (left.length === 0) rubric.deleteIn(['items', index, 'needs']);
      else if (left.length < needed.length) rubric.setIn(['items', index, 'needs'], left);
    });
    rubric.deleteIn(['items', items.findIndex((item) => String(item.id) === id)]);
  });
}

/** An item with no check, which the teacher judges in the review queue. */
export function withItemByHand(yaml: string, title: string): string {
  return edited(yaml, (rubric) => {
    let count = 1;
    while (itemsIn(rubric).some(({ id }) => id === `by-hand-${count}`)) count++;
    rubric.addIn(['items'], rubric.createNode({ id: `by-hand-${count}`, title, points: 1 }));
  });
}
