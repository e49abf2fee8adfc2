import { blocksIn, type Block } from '../project/index.ts';
import { DEPTH_CHECK_INTERVAL, type Reference } from '../runtime/index.ts';
import type { Loop } from './emitter.ts';
import { ScriptWriter } from './script-writer.ts';

/**
 * Writes a custom block that runs without screen refresh, and never waits, as a plain function, which is far cheaper to
 * call than a generator. It can still yield, at the same places as the generator would. They are numbered from 1.
 *
 * To yield, it leaves its parameters with the thread and returns true, and so does each caller. Those are the place
 * `at`, the arguments, and the counts of its loops. Called again with them, it skips all that lies before the place.
 * From there on `at` is 0, as it is in a new call. `d` is the depth of the call.
 */
export class ResumableWriter extends ScriptWriter {
  private placesWritten = 0;
  /** Whether the statement being written holds a place. If not, it runs only when `at` is 0. */
  private mayResume = true;
  /** Inside a loop that nothing else can write variables in: the locals that copy their numbers, by variable id. */
  private copies: Map<string, { name: string; cell: string }> | undefined;
  private readonly counts = new Set<string>();

  override script(name: string, _top: Block, body: readonly Block[]): string {
    const entry = `if (!at && (--p.fuel < 0 || d % ${DEPTH_CHECK_INTERVAL} === 0)) { at = ${++this.placesWritten}; break run; }
if (at === ${this.placesWritten}) at = 0;`;
    const statements = this.statements(body);
    const state = ['at', ...this.parameters, ...this.counts];
    const js = `run: {\n${entry}\n${statements}\nreturn false;\n}\nreturn t.suspend(${name}, ${state.join(', ')});`;
    return this.wrap(`function ${name}`, js, ['d', ...state]);
  }

  override loop(loop: Loop): string {
    if (this.copies || !blocksIn([this.block]).every((block) => this.writesOpenly(block))) return this.repetition(loop);
    const copies = (this.copies = new Map());
    const js = this.repetition(loop);
    this.copies = undefined;
    return `${[...copies.values()].map(({ name, cell }) => `let ${name} = ${cell}.number;`).join('\n')}\n${js}`;
  }

  override leave(): string {
    return 'return false;';
  }

  override end(): string {
    return 't.end(); break run;';
  }

  protected override copyOfNumber({ id }: Reference, cell: string): string | undefined {
    if (this.copies?.has(id) === false) this.copies.set(id, { name: `x${this.copies.size}`, cell });
    return this.copies?.get(id)?.name;
  }

  protected override choice(test: string): string {
    return this.mayResume ? `at <= ${this.placesWritten} && (at || ${test})` : test;
  }

  protected override callResumable(name: string, values: readonly string[]): string {
    return this.yieldIf(`${name}(${['s', 't', 'd + 1', '0', ...values].join(', ')})`);
  }

  protected override statements(stack: readonly Block[]): string {
    if (!this.mayResume) return super.statements(stack);
    const lines = stack.map((block) => {
      this.mayResume = blocksIn([block]).some((each) => this.isPlace(each));
      const js = this.statement(block);
      return `if (${this.mayResume ? `at <= ${this.placesWritten}` : '!at'}) {\n${js}\n}`;
    });
    this.mayResume = true;
    return lines.join('\n');
  }

  private repetition({ from, test, turn, stack }: Loop): string {
    const count = `n${this.nesting}`;
    if (from !== undefined) this.counts.add(count);
    return `${from === undefined ? '' : `if (!at) ${count} = ${from};`}
while (at || ${test(count)}) {
if (!at) { ${turn?.(count) ?? ''} }
${stack === undefined ? '' : this.stack(stack)}
${this.yieldIf('--p.fuel < 0')}
}`;
  }

  /** A custom block could write any variable, and an undeclared one may turn out to be any other. */
  private writesOpenly(block: Block): boolean {
    const { facts, inputs = {} } = this.surroundings.table.get(block.opcode) ?? {};
    const variables = Object.keys(inputs).filter((name) => inputs[name]?.kind === 'variable');
    const isDeclared = (name: string): boolean => this.surroundings.declares(this.reference(name).id);
    return facts?.custom !== 'call' && this.within(block, () => variables.every(isDeclared));
  }

  private isPlace(block: Block): boolean {
    return this.surroundings.table.get(block.opcode)?.facts.loops ?? this.calledBy(block)?.isPlain === false;
  }

  private yieldIf(test: string): string {
    return `if (at) at = 0; else if (${test}) { at = ${++this.placesWritten}; break run; }`;
  }
}
