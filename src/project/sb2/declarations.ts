import { isList, isObject, isValue, type JsonObject } from '../json.ts';
import type { Field } from '../model.ts';

export function objectsIn(json: unknown): JsonObject[] {
  return isList(json) ? json.filter(isObject) : [];
}

export function textOf(json: unknown): string {
  return isValue(json) ? String(json) : '';
}

/** Scratch 2 goes by names alone. This gives ids to the variables, lists and messages that one sprite can see. */
export class Declarations {
  readonly variables: JsonObject;
  readonly lists: JsonObject;
  readonly #ids = new Map<string, string>();
  readonly #stage: Declarations | undefined;
  readonly #messages: Map<string, Required<Field>>;

  constructor(json: JsonObject, ownerId: string, stage?: Declarations) {
    this.#stage = stage;
    this.#messages = stage ? stage.#messages : new Map();
    const declare = (kind: string, name: unknown): string => {
      const id = `${ownerId}-${kind.toLowerCase()}-${this.#ids.size + 1}`;
      const key = `${kind} ${textOf(name)}`;
      if (!this.#ids.has(key)) this.#ids.set(key, id);
      return this.#ids.get(key) ?? id;
    };
    this.variables = Object.fromEntries(
      objectsIn(json.variables).map(({ name, value, isPersistent }) => [
        declare('VARIABLE', name),
        [name, value, isPersistent === true && !stage],
      ]),
    );
    this.lists = Object.fromEntries(
      objectsIn(json.lists).map(({ listName, contents }) => [declare('LIST', listName), [listName, contents]]),
    );
  }

  /** The id of a variable or list of this sprite, or failing that of the stage. */
  idOf(kind: 'VARIABLE' | 'LIST', name: string): string | undefined {
    return this.#ids.get(`${kind} ${name}`) ?? this.#stage?.idOf(kind, name);
  }

  owns(kind: 'VARIABLE' | 'LIST', name: string): boolean {
    return this.#ids.has(`${kind} ${name}`);
  }

  /** Messages that differ only in case are one message. */
  message(name: string): Field {
    const found = this.#messages.get(name.toLowerCase()) ?? { value: name, id: `message-${this.#messages.size + 1}` };
    this.#messages.set(name.toLowerCase(), found);
    return found;
  }

  get broadcasts(): JsonObject {
    return Object.fromEntries([...this.#messages.values()].map(({ id, value }) => [id, value]));
  }
}
