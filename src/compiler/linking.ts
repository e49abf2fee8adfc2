import type { Reference } from '../runtime/index.ts';
import type { Surroundings } from './expression-writer.ts';
import { Numbering } from './numbering.ts';
import type { Procedure } from './procedures.ts';
import { ResumableWriter } from './resumable-writer.ts';
import { isBound, isResumable, ScriptWriter, type Linker } from './script-writer.ts';
import { Unit } from './unit.ts';

type Kind = 'variable' | 'list';

/** The expression for a cell, given its place among those that the functions name. */
type FindCell = (kind: Kind, slot: number, reference: Reference, unit: Unit) => string;

/** Functions of one sprite that are compiled together, with the custom blocks that they reach. */
export class Linking implements Linker {
  readonly surroundings: Surroundings;
  readonly procedures: ReadonlyMap<string, Procedure>;
  readonly unit = new Unit();
  readonly slots = { variable: new Numbering<Reference>(), list: new Numbering<Reference>() };
  readonly bindings = new Set<string>();
  flagCount = 0;
  private readonly findCell: FindCell;
  private readonly called = new Numbering<{ procedure: Procedure; warp: boolean }>();

  constructor(surroundings: Surroundings, procedures: ReadonlyMap<string, Procedure>, findCell: FindCell) {
    this.surroundings = surroundings;
    this.procedures = procedures;
    this.findCell = findCell;
  }

  cellOf(kind: Kind, reference: Reference): { name: string; js: string } {
    const { things } = this.slots[kind];
    const slot = this.slots[kind].of([reference.id, reference.name], reference);
    return { name: `${kind}${slot}`, js: this.findCell(kind, slot, things[slot] ?? reference, this.unit) };
  }

  nextFlag(): number {
    return this.flagCount++;
  }

  functionOf(procedure: Procedure, warp: boolean): string {
    return `custom${this.called.of([procedure.signature.code, warp], { procedure, warp })}`;
  }

  /** The value of an expression, with `bind` and the other custom blocks that have been named in its scope. */
  build(js: string): unknown {
    const shared: string[] = [];
    const bound = new Map<string, string>();
    // Writing one custom block can add those that it calls to the list.
    for (const { procedure, warp } of this.called.things) {
      const name = this.functionOf(procedure, warp);
      const Writer = isResumable(procedure, warp, this.surroundings) ? ResumableWriter : ScriptWriter;
      const written = new Writer(this, warp, procedure).script(
        name,
        procedure.definition,
        procedure.body,
        procedure.isPlain,
      );
      if (isBound(procedure, warp, this.surroundings)) bound.set(name, written);
      else shared.push(written);
    }
    const inBind = [...this.bindings, ...bound.values()].join('\n');
    const bind = `function bind(s) {\n${inBind}\nreturn { ${[...bound.keys()].join(', ')} };\n}`;
    return this.unit.build(`${shared.join('\n')}\n${bind}\nreturn ${js};`);
  }
}
