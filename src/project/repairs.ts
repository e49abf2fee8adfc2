import type { Message } from '../messages/index.ts';
import { say } from './messages.ts';

const MOST_LISTED = 50;

/** What had to be mended to open a file. Each is listed once. */
export class Repairs {
  readonly #listed = new Map<string, Message>();
  #unlisted = 0;

  add(...args: Parameters<typeof say>): void {
    const key = JSON.stringify(args);
    if (this.#listed.has(key)) return;
    if (this.#listed.size < MOST_LISTED) this.#listed.set(key, say(...args));
    else this.#unlisted++;
  }

  list(): Message[] {
    const more = this.#unlisted > 0 ? [say('more-repairs', { count: this.#unlisted })] : [];
    return [...this.#listed.values(), ...more];
  }
}
