import { targetsOf, type Block, type Project, type Target } from '../project/index.ts';
import type { Compiler, Mode, TargetCode } from '../runtime/index.ts';
import type { BlockTable } from './declaration.ts';
import { dealDice } from './dice.ts';
import type { Surroundings } from './expression-writer.ts';
import { LiveTarget } from './live-target.ts';
import { LiveWriter, NO_ARGUMENTS, type Evaluation } from './live-writer.ts';
import { compileWhole } from './whole-target.ts';

type CompileTarget = (target: Target, surroundings: Surroundings) => TargetCode;

function compileEach(project: Project, table: BlockTable, mode: Mode, compile: CompileTarget): Map<string, TargetCode> {
  // An edit in live mode needs no dice until a random block runs.
  let dice: ReturnType<typeof dealDice> | undefined;
  const entries = targetsOf(project).map((target): [string, TargetCode] => {
    const declared = new Set([...project.stage.variables, ...target.variables].map((variable) => variable.id));
    const surroundings: Surroundings = {
      table,
      traced: mode === 'traced',
      diceOf: (blockId) => (dice ??= dealDice(project, table)).get(target.id)?.get(blockId) ?? 0,
      declares: (variableId) => declared.has(variableId),
    };
    return [target.id, compile(target, surroundings)];
  });
  return new Map(entries);
}

function evaluator(table: BlockTable): Compiler['evaluate'] {
  const surroundings: Surroundings = { table, traced: false, diceOf: () => 0, declares: () => false };
  const compiled = new WeakMap<Block, Evaluation>();
  return (actor, reporter) => {
    let evaluation = compiled.get(reporter);
    if (!evaluation) {
      evaluation = new LiveWriter(surroundings).buildEvaluation((writer) => writer.expression(reporter).js);
      compiled.set(reporter, evaluation);
    }
    return evaluation(actor, undefined, NO_ARGUMENTS);
  };
}

/** It can serve any number of runtimes, and compiles each project once. */
export function wholeCompiler(table: BlockTable, mode: 'fast' | 'traced'): Compiler {
  const compiled = new WeakMap<Project, ReadonlyMap<string, TargetCode>>();
  return {
    mode,
    compile(project) {
      const code = compiled.get(project) ?? compileEach(project, table, mode, compileWhole);
      compiled.set(project, code);
      return code;
    },
    clicked: () => undefined,
    evaluate: evaluator(table),
  };
}

/** It follows the edits of one project, so it serves one runtime. */
export function liveCompiler(table: BlockTable): Compiler {
  let targets = new Map<string, LiveTarget>();
  return {
    mode: 'live',
    compile(project) {
      const before = targets;
      targets = new Map();
      return compileEach(project, table, 'live', (target, surroundings) => {
        const live = before.get(target.id) ?? new LiveTarget(surroundings);
        targets.set(target.id, live);
        live.follow(target.scripts, surroundings);
        return live.code;
      });
    },
    clicked(target, scriptId) {
      const script = target.scripts.find(({ blocks: [top] }) => top.id === scriptId);
      return script && targets.get(target.id)?.entryFor(script.blocks[0]);
    },
    evaluate: evaluator(table),
  };
}
