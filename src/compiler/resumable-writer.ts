import { blocksIn, type Block } from '../project/index.ts';
import { DEPTH_CHECK_INTERVAL, type Reference } from '../runtime/index.ts';
import type { Loop } from './emitter.ts';
import { ScriptWriter } from './script-writer.ts';

/** In place of a place: the custom block is to be left. */
const LEFT = -1;

/** How many locals the calls that are nested on JavaScript's own stack may have together. */
const MOST_NESTED_LOCALS = 16_000;

/** The test that a call with this many locals must move to the thread's stack, where `t.depth` calls are already. */
function tooDeepFor(locals: number): string {
  const deepest = Math.ceil(MOST_NESTED_LOCALS / locals);
  const isDue = `d % ${DEPTH_CHECK_INTERVAL} === 0`;
  return deepest >= DEPTH_CHECK_INTERVAL ? isDue : `${isDue} || d - t.depth > ${deepest}`;
}

/**
 * Writes a custom block that runs without screen refresh, and never waits, as a plain function, which is far cheaper to
 * call than a generator. It can still yield, at the same places as the generator would. They are numbered from 1.
 *
 * To yield, it leaves its parameters with the thread and returns true, and so does each caller. Those are the place
 * `at`, the arguments, and the counts of its loops. Called again with them, it skips all that lies before the place.
 * From there on `at` is 0, as it is in a new call. `d` is the depth of the call.
 */
export class ResumableWriter extends ScriptWriter {
  private name = '';
  private placesWritten = 0;
  /** Whether the statement being written holds a place. If not, it runs only when `at` is 0. */
  private mayResume = true;
  /** Inside a loop that nothing else can write variables in: the locals that copy their numbers, by variable id. */
  private copies: Map<string, { name: string; cell: string; reference: Reference }> | undefined;
  /** Those of the function being written. */
  private counts = new Set<string>();
  private readonly loopFunctions: string[] = [];

  override script(name: string, _top: Block, body: readonly Block[]): string {
    this.name = name;
    const start = ++this.placesWritten;
    const statements = this.statements(body);
    const state = ['at', ...this.parameters, ...this.counts];
    const isTooDeep = tooDeepFor(state.length + this.declared.split('\n').length);
    const entry = `if (!at && (--p.fuel < 0 || ${isTooDeep})) { at = ${start}; break run; }
if (at === ${start}) at = 0;`;
    const suspend = `return at !== ${LEFT} && t.suspend(${name}, ${state.join(', ')});`;
    const js = `run: {\n${entry}\n${statements}\nreturn false;\n}\n${suspend}`;
    return [this.wrap(`function ${name}`, js, ['d', ...state]), ...this.loopFunctions].join('\n');
  }

  override loop(loop: Loop): string {
    const count = `n${this.nesting}`;
    const start = loop.from === undefined ? '' : `if (!at) ${count} = ${loop.from};`;
    const mayRecurse = blocksIn([this.block]).some((block) => this.calledBy(block)?.isPlain === false);
    return `${start}\n${mayRecurse ? this.repetition(loop, count) : this.callLoop(loop, count)}`;
  }

  override leave(): string {
    return `at = ${LEFT}; break run;`;
  }

  /** Any place will do, since the thread will not go on from it. */
  override end(): string {
    return 't.end(); at = 1; break run;';
  }

  protected override copyOfNumber(reference: Reference, cell: string): string | undefined {
    const { id } = reference;
    if (this.copies?.has(id) === false) this.copies.set(id, { name: `x${this.copies.size}`, cell, reference });
    return this.copies?.get(id)?.name;
  }

  protected override choice(test: string): string {
    return this.mayResume ? `at <= ${this.placesWritten} && (at || ${test})` : test;
  }

  protected override callResumable(name: string, values: readonly string[]): string {
    const call = `${name}(${['t', 'd + 1', '0', ...values].join(', ')})`;
    return `if (at) at = 0; else if (${call}) { at = ${++this.placesWritten}; break run; }`;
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

  /**
   * Makes a loop a function of its own. A JavaScript engine optimises a running loop before it has seen the code after
   * it, and must start again on getting there; this way there is none. The function returns `at`, and if it stops
   * midway hands its counts back through the closure.
   */
  private callLoop(loop: Loop, count: string): string {
    const { counts: outerCounts, copies: outerCopies } = this;
    this.counts = new Set();
    this.copies = blocksIn([this.block]).every((block) => this.writesOpenly(block)) ? new Map() : undefined;
    const body = this.withOwnDeclarations(() => this.withCopies(this.repetition(loop, count)));
    const copied = [...(this.copies?.values() ?? [])];
    this.copies = outerCopies;
    const counts = [...this.counts];
    this.counts = new Set([...outerCounts, ...counts]);
    for (const each of counts) this.declareInBind(`var ${each}Left;`);
    const handBack = counts.map((each) => `${each}Left = ${each};`).join(' ');
    const takeBack = counts.map((each) => `${each} = ${each}Left;`).join(' ');
    const call = `${this.name}Loop${this.loopFunctions.length}(${['t', 'at', ...this.parameters, ...counts].join(', ')})`;
    this.loopFunctions.push(`function ${call} {\nrun: {\n${body}\nreturn 0;\n}\n${handBack}\nreturn at;\n}`);
    const copyAgain = outerCopies ? copied.map(({ reference }) => this.copyAgain(reference)) : [];
    return `if ((at = ${call})) { ${takeBack} break run; }\n${copyAgain.join('\n')}`;
  }

  private withCopies(js: string): string {
    const copies = [...(this.copies?.values() ?? [])];
    return `${copies.map(({ name, cell }) => `let ${name} = ${cell}.number;`).join('\n')}\n${js}`;
  }

  /** For a variable that an inner loop may have written. */
  private copyAgain(reference: Reference): string {
    const cell = this.cell('variable', reference);
    return `${this.copyOfNumber(reference, cell)} = ${cell}.number;`;
  }

  /** The loop's own place is the end of a turn, so going on from there is making the test. */
  private repetition({ from, test, turn, stack }: Loop, count: string): string {
    if (from !== undefined) this.counts.add(count);
    const holdsPlace = this.holdsPlace();
    this.found('p', 's.runtime.pace');
    const goesOn = test(count);
    const begin = turn?.(count) ?? '';
    this.mayResume = holdsPlace;
    const statements = stack === undefined ? '' : this.stack(stack);
    this.mayResume = true;
    const end = `if (--p.fuel < 0) { at = ${++this.placesWritten}; break run; }`;
    if (!holdsPlace) return `at = 0;\nwhile (${goesOn}) {\n${begin}\n${statements}\n${end}\n}`;
    return `if (at === ${this.placesWritten}) at = 0;
while (at || ${goesOn}) {\nif (!at) { ${begin} }\n${statements}\n${end}\n}`;
  }

  /** A custom block could write any variable, and an undeclared one may turn out to be any other. */
  private writesOpenly(block: Block): boolean {
    const { facts, inputs = {} } = this.surroundings.table.get(block.opcode) ?? {};
    const variables = Object.keys(inputs).filter((name) => inputs[name]?.kind === 'variable');
    const isDeclared = (name: string): boolean => this.surroundings.declares(this.reference(name).id);
    return facts?.custom !== 'call' && this.within(block, () => variables.every(isDeclared));
  }

  private holdsPlace(): boolean {
    return blocksIn([this.block]).some((block) => block !== this.block && this.isPlace(block));
  }

  private isPlace(block: Block): boolean {
    return this.surroundings.table.get(block.opcode)?.facts.loops ?? this.calledBy(block)?.isPlain === false;
  }
}
