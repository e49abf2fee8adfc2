import type { Reference } from '../runtime/index.ts';
import type { Surroundings } from './expression-writer.ts';
import { Numbering } from './numbering.ts';
import type { Procedure } from './procedures.ts';
import { ResumableWriter } from './resumable-writer.ts';
import { isResumable, ScriptWriter, type Linker } from './script-writer.ts';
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

  /** The value of an expression, with the custom blocks that have been named in its scope. */
  build(js: string): unknown {
    const functions: string[] = [];
    // Writing one custom block can add those that it calls to the list.
    for (const { procedure, warp } of this.called.things) {
      const { signature, definition, body, isPlain } = procedure;
      const names = signature.argumentIds.map((_, index) => signature.argumentNames?.[index] ?? '');
      const Writer = isResumable(procedure, warp, this.surroundings) ? ResumableWriter : ScriptWriter;
      functions.push(new Writer(this, warp, names).script(`custom${functions.length}`, definition, body, isPlain));
    }
    return this.unit.build(`${functions.join('\n')}\nreturn ${js};`);
  }
}
