import { isScalar, parseDocument, type Document } from 'yaml';
import type { ItemKind } from '../grader/index.ts';
import { rounded } from './marking/rows.ts';

type Path = readonly (string | number)[];

/** A number in a rubric that a teacher may change. */
export interface Setting {
  readonly path: Path;
  /** The rubric's own words for it. */
  readonly name: string;
  readonly value: number;
}

export interface ItemForm {
  readonly id: string;
  readonly title: string;
  readonly kind: ItemKind;
  readonly isByHand: boolean;
  /** One, or one for each part. */
  readonly points: readonly Setting[];
  readonly thresholds: readonly Setting[];
}

interface Written {
  readonly id: string;
  readonly title: string;
  readonly kind?: ItemKind;
  readonly points?: number;
  readonly check?: unknown;
  readonly needs?: string | readonly string[];
  readonly parts?: readonly Pick<Written, 'title' | 'points' | 'check'>[];
}

const RANGE_ENDS = ['min', 'max'];

function itemsIn(rubric: Document): readonly Written[] {
  return (rubric.toJS() as { items: Written[] }).items;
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
  const rubric = parseDocument(yaml);
  const items = itemsIn(rubric).map((item, index): ItemForm => {
    const { id, title, kind = 'scored' } = item;
    const parts = item.parts?.map((part, at) => ({ ...part, path: ['items', index, 'parts', at] })) ?? [
      { ...item, title: '', path: ['items', index] },
    ];
    const thresholds = parts.flatMap(({ check, path }) => numbersIn(check, [...path, 'check'], []));
    return {
      id,
      title,
      kind,
      isByHand: parts.every(({ check }) => !check),
      points:
        kind === 'scored'
          ? parts.map((part) => ({ path: [...part.path, 'points'], name: part.title, value: part.points ?? 0 }))
          : [],
      // A number that is reached through an alias belongs to the item that declares it.
      thresholds: thresholds.filter(({ path }) => isScalar(rubric.getIn(path, true))),
    };
  });
  return { title: String(rubric.get('title')), items };
}

function edited(yaml: string, edit: (rubric: Document) => unknown): string {
  const rubric = parseDocument(yaml);
  edit(rubric);
  itemsIn(rubric).forEach(({ parts }, index) => {
    if (parts)
      rubric.setIn(['items', index, 'points'], rounded(parts.reduce((sum, { points = 0 }) => sum + points, 0)));
  });
  return rubric.toString({ lineWidth: 120 });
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
      const left = needed.filter((each) => each !== id);
      if (left.length === 0) rubric.deleteIn(['items', index, 'needs']);
      else if (left.length < needed.length) rubric.setIn(['items', index, 'needs'], left);
    });
    rubric.deleteIn(['items', items.findIndex((item) => item.id === id)]);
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
