import type { Block } from '../project/index.ts';
import { DEPTH_CHECK_INTERVAL } from '../runtime/index.ts';
import type { Loop } from './emitter.ts';
import { ScriptWriter } from './script-writer.ts';

/**
 * Writes a custom block that runs without screen refresh, and never waits, as a plain function: a call costs a tenth of
 * a generator's. It can still yield, at the same places as the generator would, which are numbered from 1.
 *
 * To yield, it leaves the place's number, its arguments and its loop counts with the thread and returns true, and so
 * does each caller. Called again with those, it has the place in `at`, and skips all that lies before it. From there
 * on `at` is 0, as it is in a new call. `d` is the depth of the call.
 */
export class ResumableWriter extends ScriptWriter {
  private placesWritten = 0;
  private readonly counts = new Set<string>();

  override script(name: string, _top: Block, body: readonly Block[]): string {
    const statements = this.statements(body);
    const numbers = ['at', ...this.counts];
    const state = [...numbers, ...this.parameters];
    const restore = state.map((local, index) => `${local} = ${index < numbers.length ? '+' : ''}saved[${index}];`);
    const js = `let ${numbers.map((local) => `${local} = 0`).join(', ')};
run: {
if (saved !== undefined) { ${restore.join(' ')} }
else if (--p.fuel < 0 || d % ${DEPTH_CHECK_INTERVAL} === 0) break run;
${statements}
return false;
}
return t.suspend(${name}, [${state.join(', ')}]);`;
    return this.wrap(`function ${name}`, js, ['d', 'saved', ...this.parameters]);
  }

  override loop({ from, test, turn, stack }: Loop): string {
    const count = `n${this.nesting}`;
    if (from !== undefined) this.counts.add(count);
    return `${from === undefined ? '' : `if (at === 0) ${count} = ${from};`}
while (at !== 0 || ${test(count)}) {
if (at === 0) { ${turn?.(count) ?? ''} }
${stack === undefined ? '' : this.stack(stack)}
${this.yieldIf('--p.fuel < 0')}
}`;
  }

  override leave(): string {
    return 'return false;';
  }

  override end(): string {
    return 't.end(); break run;';
  }

  protected override choice(test: string): string {
    return `at === 0 ? ${test} : at <= ${this.placesWritten}`;
  }

  protected override callResumable(name: string, values: readonly string[]): string {
    return this.yieldIf(`${name}(${['s', 't', 'd + 1', 'undefined', ...values].join(', ')})`);
  }

  /** Statements that hold no place to yield share one test of `at`. */
  protected override statements(stack: readonly Block[]): string {
    const parts: { lastPlace: number; lines: string[] }[] = [];
    for (const block of stack) {
      const before = this.placesWritten;
      const js = this.statement(block);
      const lastPlace = this.placesWritten > before ? this.placesWritten : 0;
      const previous = parts.at(-1);
      if (lastPlace === 0 && previous?.lastPlace === 0) previous.lines.push(js);
      else parts.push({ lastPlace, lines: [js] });
    }
    const guard = (lastPlace: number): string => (lastPlace === 0 ? 'at === 0' : `at <= ${lastPlace}`);
    return parts.map(({ lastPlace, lines }) => `if (${guard(lastPlace)}) {\n${lines.join('\n')}\n}`).join('\n');
  }

  private yieldIf(test: string): string {
    return `if (at !== 0) at = 0; else if (${test}) { at = ${++this.placesWritten}; break run; }`;
  }
}
