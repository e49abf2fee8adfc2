import { isList, isObject, isValue, type JsonObject } from '../json.ts';
import { checkLimit } from '../limits.ts';
import type { Block, Field, Input, Script } from '../model.ts';
import { abbreviationByCode, BLOCK_OVER_SHADOW, SHADOW_ONLY } from './abbreviations.ts';
import { a, Entry, type Reading } from './entry.ts';
import { readMutation } from './mutation.ts';

/** Turns one sprite's table of linked blocks into trees. Each block is used once, so no link can lead in a circle. */
export function readScripts(table: readonly [string, unknown][], owner: string, reading: Reading): Script[] {
  return new ScriptReader(table, owner, reading).scripts();
}

class ScriptReader {
  readonly #table: ReadonlyMap<string, unknown>;
  readonly #owner: string;
  readonly #reading: Reading;
  readonly #used = new Set<string>();

  constructor(table: readonly [string, unknown][], owner: string, reading: Reading) {
    this.#table = new Map(table);
    this.#owner = owner;
    this.#reading = reading;
  }

  scripts(): Script[] {
    const linked = new Set([...this.#table.values()].flatMap(linksOf));
    // Scratch leaves the shadows of deleted blocks behind. They are never seen and never run.
    const ids = [...this.#table.keys()].filter((id) => !this.#isShadow(id));
    const tops = ids.filter((id) => isTopLevel(this.#table.get(id)));
    const isUnlinked = (id: string): boolean => !linked.has(id);

    const found = new Map<string, Script>();
    for (const id of [...tops.filter(isUnlinked), ...tops, ...ids.filter(isUnlinked), ...ids]) {
      if (this.#used.has(id)) continue;
      const json = this.#table.get(id);
      const [first, ...rest] = this.#stack(id, 1);
      if (!first) continue;
      if (!isTopLevel(json)) this.#warn('stray-blocks');
      found.set(id, { ...positionOf(json), blocks: [first, ...rest] });
    }
    return ids.flatMap((id) => found.get(id) ?? []);
  }

  #stack(firstId: unknown, depth: number): Block[] {
    const blocks: Block[] = [];
    for (let id = firstId; id !== null && id !== undefined;) {
      if (typeof id === 'string' && this.#used.has(id)) {
        this.#warn('repeated-block');
        break;
      }
      const json = typeof id === 'string' ? this.#table.get(id) : undefined;
      const block = typeof id === 'string' ? this.#block(id, json, depth) : undefined;
      if (block) blocks.push(block);
      else this.#warn('missing-block');
      id = block && isObject(json) ? json.next : undefined;
    }
    return blocks;
  }

  #block(id: string, json: unknown, depth: number): Block | undefined {
    if (json === undefined) return undefined;
    this.#used.add(id);
    if (!isObject(json) || json.shadow !== true) {
      checkLimit('blocks', ++this.#reading.blockCount);
    }
    // A literal or menu inside the innermost block is not a level.
    checkLimit('nesting', isObject(json) && json.shadow === true ? depth - 2 : depth);
    if (isList(json)) return expand(id, json);
    if (!isObject(json) || typeof json.opcode !== 'string') return undefined;

    const entry = new Entry(json, this.#owner, this.#reading.repairs);
    const fields = entry.takePairs('fields').map(([name, field]) => [name, readField(name, field, entry)] as const);
    const inputs: [string, Input][] = [];
    for (const [name, input] of entry.takePairs('inputs')) {
      inputs.push([name, this.#input(entry.check(name, input, a.list) ?? [], `${id}-${inputs.length}`, depth + 1)]);
    }
    const { signature, mutation } = readMutation(json.opcode, entry);
    entry.drop('opcode', 'next', 'parent', 'shadow', 'topLevel', 'x', 'y', 'comment');
    return {
      id,
      opcode: json.opcode,
      fields: Object.fromEntries(fields),
      inputs: Object.fromEntries(inputs),
      ...(signature && { signature }),
      ...(mutation ? { unknown: { ...entry.rest().unknown, mutation } } : entry.rest()),
    };
  }

  #input([kind, top, under]: readonly unknown[], idStem: string, depth: number): Input {
    const isCovered = kind === BLOCK_OVER_SHADOW && under !== null && under !== undefined;
    if (!isCovered && this.#isShadow(top, kind === SHADOW_ONLY)) {
      const shadow = this.#shadow(top, idStem, depth);
      return { ...(shadow && { shadow }), blocks: [] };
    }
    const blocks = isList(top) ? this.#inline(top, idStem) : this.#stack(top, depth);
    const shadow = isCovered ? this.#shadow(under, idStem, depth) : undefined;
    return { ...(shadow && { shadow }), blocks };
  }

  #shadow(link: unknown, idStem: string, depth: number): Block | undefined {
    if (isList(link)) return this.#inline(link, idStem)[0];
    const json = typeof link === 'string' && this.#used.has(link) ? this.#table.get(link) : undefined;
    // Duplicating a block in Scratch can leave both copies sharing a covered menu.
    if (isObject(json) && json.shadow === true && linksOf(json).length === 0) {
      checkLimit('blocks', ++this.#reading.blockCount);
      return this.#block(this.#freshId(idStem), { ...json, inputs: {} }, depth);
    }
    return this.#stack(link, depth)[0];
  }

  #inline(json: readonly unknown[], idStem: string): Block[] {
    const block = expand(this.#freshId(idStem), json);
    if (!block) this.#warn('missing-block');
    return block ? [block] : [];
  }

  #isShadow(link: unknown, unmarked = false): boolean {
    const json = typeof link === 'string' ? this.#table.get(link) : link;
    if (isList(json)) return abbreviationByCode.get(json[0])?.kind !== 'reporter';
    return isObject(json) && (typeof json.shadow === 'boolean' ? json.shadow : unmarked && !json.next);
  }

  #freshId(stem: string): string {
    let id = stem;
    while (this.#table.has(id) || this.#used.has(id)) id += '_';
    this.#used.add(id);
    return id;
  }

  #warn(repair: 'stray-blocks' | 'repeated-block' | 'missing-block'): void {
    this.#reading.repairs.add(repair, { owner: this.#owner });
  }
}

function expand(id: string, [code, value, valueId]: readonly unknown[]): Block | undefined {
  const abbreviation = abbreviationByCode.get(code);
  if (!abbreviation) return undefined;
  const field = fieldOf(value, abbreviation.kind === 'literal' ? undefined : valueId);
  return { id, opcode: abbreviation.opcode, fields: { [abbreviation.field]: field }, inputs: {} };
}

function readField(name: string, json: unknown, block: Entry): Field {
  const [value, id] = isValue(json) ? [json] : (block.check(name, json, a.list) ?? []);
  return fieldOf(value, id);
}

function fieldOf(value: unknown, id: unknown): Field {
  return { value: isValue(value) ? value : '', ...(typeof id === 'string' && { id }) };
}

function linksOf(json: unknown): unknown[] {
  if (!isObject(json)) return [];
  const inputs = isObject(json.inputs) ? Object.values(json.inputs).flat() : [];
  return [json.next, ...inputs].filter((link) => typeof link === 'string');
}

function isTopLevel(json: unknown): boolean {
  return isList(json) || (isObject(json) && Boolean(json.topLevel));
}

function positionOf(json: unknown): { x: number; y: number } {
  const { x, y }: JsonObject = isList(json) ? { x: json[3], y: json[4] } : isObject(json) ? json : {};
  return { x: a.number.safeParse(x).data ?? 0, y: a.number.safeParse(y).data ?? 0 };
}
