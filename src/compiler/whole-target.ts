import type { Target } from '../project/index.ts';
import type { Entry, TargetCode } from '../runtime/index.ts';
import type { Surroundings } from './expression-writer.ts';
import { triggerOf } from './hats.ts';
import { Linking } from './linking.ts';
import { findProcedures } from './procedures.ts';
import { ScriptWriter } from './script-writer.ts';

const CELLS = { variable: 's.cells', list: 's.listCells' };

/** Compiles the scripts of a sprite or the stage that have hats, and the custom blocks that they reach. */
export function compileWhole(target: Target, surroundings: Surroundings): TargetCode {
  const procedures = findProcedures(target.scripts, surroundings.table);
  const linking = new Linking(surroundings, procedures, (kind, slot) => `${CELLS[kind]}[${slot}]`);
  const hats = target.scripts.flatMap(({ blocks: [hat, ...body] }) => {
    const spec = surroundings.table.get(hat.opcode);
    if (!spec?.trigger) return [];
    const start = new ScriptWriter(linking, false).script('script', hat, body);
    const tester = new ScriptWriter(linking, false);
    const test = spec.run && tester.wrap('function test', `return ${tester.hatTest(hat, spec)};`);
    return [{ trigger: triggerOf(hat, spec), js: `{ start: ${start}, test: ${test} }` }];
  });

  const built = linking.build(`[${hats.map((hat) => hat.js).join(',\n')}]`) as Pick<Entry, 'start' | 'test'>[];
  const entries = hats.flatMap(({ trigger }, index) => {
    const code = built[index];
    return code ? [{ ...trigger, ...code }] : [];
  });
  const { slots, flagCount } = linking;
  return { entries, variables: slots.variable.things, lists: slots.list.things, flagCount };
}
