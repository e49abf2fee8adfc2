import * as z from 'zod';
import type { Archive } from '../archive.ts';
import { isList, isObject, type JsonObject } from '../json.ts';
import type { Unknown } from '../model.ts';
import type { Repairs } from '../repairs.ts';

/** What is shared while one file is read. */
export interface Reading {
  readonly archive: Archive;
  readonly repairs: Repairs;
  blockCount: number;
}

/** The types that a file's values should have, each taking what other tools are known to write in its place. */
export const a = {
  text: z.union([z.string(), z.number(), z.boolean()]).transform(String),
  number: z.union([z.number(), z.string().trim().min(1).transform(Number).pipe(z.number())]),
  boolean: z.union([z.boolean(), z.stringbool()]),
  // Not z.record, which would lose a key named `__proto__`.
  object: z.custom<JsonObject>(isObject),
  list: z.custom<readonly unknown[]>(isList),
};

/** One object of the file, taken apart key by key. A key of the wrong type is a repair, and what is left is unknown. */
export class Entry {
  readonly #left: Map<string, unknown>;
  readonly #owner: string;
  readonly #repairs: Repairs;

  constructor(json: JsonObject, owner: string, repairs: Repairs) {
    this.#left = new Map(Object.entries(json));
    this.#owner = owner;
    this.#repairs = repairs;
  }

  take<T>(key: string, type: z.ZodType<T>): T | undefined {
    const value = this.#left.get(key);
    this.#left.delete(key);
    return value === undefined || value === null ? undefined : this.check(key, value, type);
  }

  /** Checks something found inside this entry, which a warning will call `key`. */
  check<T>(key: string, value: unknown, type: z.ZodType<T>): T | undefined {
    const parsed = type.safeParse(value);
    if (!parsed.success) this.reject(key);
    return parsed.data;
  }

  reject(key: string): void {
    this.#repairs.add('wrong-type', { owner: this.#owner, key });
  }

  /** An object inside this one. */
  child(key: string, value: unknown): Entry | undefined {
    const json = this.check(key, value, a.object);
    return json && new Entry(json, this.#owner, this.#repairs);
  }

  /** Each object of a list. */
  takeChildren(key: string): Entry[] {
    return (this.take(key, a.list) ?? []).flatMap((value) => this.child(key, value) ?? []);
  }

  takePairs(key: string): [string, unknown][] {
    const value = this.#left.get(key);
    // Some tools write an empty list for an empty object.
    if (isList(value) && value.length === 0) this.#left.delete(key);
    return Object.entries(this.take(key, a.object) ?? {});
  }

  /** Leaves out keys that are worked out again on saving. */
  drop(...keys: string[]): void {
    for (const key of keys) this.#left.delete(key);
  }

  rest(): { unknown?: Unknown } {
    return this.#left.size > 0 ? { unknown: Object.fromEntries(this.#left) } : {};
  }
}
