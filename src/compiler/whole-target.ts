import type { Target } from '../project/index.ts';
import type { Entry, Reference, TargetCode } from '../runtime/index.ts';
import type { Surroundings } from './expression-writer.ts';
import { triggerOf } from './hats.ts';
import { findProcedures, type Procedure } from './procedures.ts';
import { ResumableWriter } from './resumable-writer.ts';
import { isResumable, ScriptWriter, type Linker } from './script-writer.ts';
import { Unit } from './unit.ts';

/** Gives each different key the next number, and lists the things in that order. */
class Numbering<T> {
  readonly things: T[] = [];
  private readonly numbers = new Map<string, number>();

  of(key: readonly unknown[], thing: T): number {
    const text = JSON.stringify(key);
    const number = this.numbers.get(text) ?? this.things.push(thing) - 1;
    this.numbers.set(text, number);
    return number;
  }
}

/** Compiles the scripts of a sprite or the stage that have hats, and the custom blocks that they reach. */
export function compileWhole(target: Target, surroundings: Surroundings): TargetCode {
  const unit = new Unit();
  const slots = { variable: new Numbering<Reference>(), list: new Numbering<Reference>() };
  const called = new Numbering<{ procedure: Procedure; warp: boolean }>();
  let flagCount = 0;
  const linker: Linker = {
    ...surroundings,
    procedures: findProcedures(target.scripts, surroundings.table),
    slotOf: (kind, reference) => slots[kind].of([reference.id, reference.name], reference),
    nextFlag: () => flagCount++,
    functionOf: (procedure, warp) => `custom${called.of([procedure.signature.code, warp], { procedure, warp })}`,
  };

  const hats = target.scripts.flatMap(({ blocks: [hat, ...body] }) => {
    const spec = surroundings.table.get(hat.opcode);
    if (!spec?.trigger) return [];
    const start = new ScriptWriter(linker, unit, false).script('script', hat, body);
    const tester = new ScriptWriter(linker, unit, false);
    const test = spec.run && tester.wrap('function test', `return ${tester.hatTest(hat, spec)};`);
    return [{ trigger: triggerOf(hat, spec), js: `{ start: ${start}, test: ${test} }` }];
  });
  const functions: string[] = [];
  // Writing one custom block can add those that it calls to the list.
  for (const { procedure, warp } of called.things) {
    const { signature, definition, body, isPlain } = procedure;
    const names = signature.argumentIds.map((_, index) => signature.argumentNames?.[index] ?? '');
    const Writer = isResumable(procedure, warp, linker) ? ResumableWriter : ScriptWriter;
    const writer = new Writer(linker, unit, warp, names);
    functions.push(writer.script(`custom${functions.length}`, definition, body, isPlain));
  }

  const source = `${functions.join('\n')}\nreturn [${hats.map((hat) => hat.js).join(',\n')}];`;
  const built = unit.build(source) as Pick<Entry, 'start' | 'test'>[];
  const entries = hats.flatMap(({ trigger }, index) => {
    const code = built[index];
    return code ? [{ ...trigger, ...code }] : [];
  });
  return { entries, variables: slots.variable.things, lists: slots.list.things, flagCount };
}
