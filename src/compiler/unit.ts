/** JavaScript being written, with the functions of ours that it calls. */
export class Unit {
  private readonly names = new Map<unknown, string>();

  /** The name by which the code can reach a value. */
  use(value: unknown): string {
    let name = this.names.get(value);
    if (name === undefined) this.names.set(value, (name = `k${this.names.size}`));
    return name;
  }

  /** Runs a function body and gives what it returns. */
  build(body: string): unknown {
    // oxlint-disable-next-line typescript/no-implied-eval -- making functions from text is this folder's job
    const run = new Function(...this.names.values(), `'use strict';\n${body}`);
    return run(...this.names.keys());
  }
}
