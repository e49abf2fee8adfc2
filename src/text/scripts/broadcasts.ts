import { nameGiver, type Broadcast, type Field } from '../../project/index.ts';

/** The message that a covered menu shows in a project that has none. */
const USUAL_NAME = 'message1';

/** A project's messages. Reading a script adds those that it is the first to use. */
export class Broadcasts {
  readonly #idsByName = new Map<string, string>();
  readonly #namesById = new Map<string | undefined, string>();
  readonly #giveId: (wanted: string) => string;

  constructor(declared: readonly Broadcast[] = []) {
    this.#giveId = nameGiver(declared.map(({ id }) => id));
    for (const { id, name } of declared) this.#add(id, name);
  }

  all(): Broadcast[] {
    return [...this.#idsByName].map(([name, id]) => ({ id, name }));
  }

  nameOf(id: string | undefined): string | undefined {
    return this.#namesById.get(id);
  }

  field(name: string): Field {
    if (!this.#idsByName.has(name)) this.#add(this.#giveId('message-1'), name);
    return { value: name, id: this.#idsByName.get(name) };
  }

  firstField(): Field {
    const [first = USUAL_NAME] = this.#idsByName.keys();
    return this.field(first);
  }

  #add(id: string, name: string): void {
    this.#idsByName.set(name, id);
    this.#namesById.set(id, name);
  }
}
