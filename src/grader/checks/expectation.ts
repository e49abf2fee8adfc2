import type * as z from 'zod';
import type { Game, Outcome } from '../experiments/index.ts';
import type { Finding } from '../verdicts/finding.ts';
import { declared, exportedBy, type Declaration, type Declared, type Filled } from './check.ts';

/** One outcome to judge. */
export interface Occasion {
  readonly outcome: Outcome;
  /** How long after it its effects may come. */
  readonly frames: number;
  /** The outcomes of doing the same to the others of the role, and this one. */
  readonly all: readonly Outcome[];
}

/** Something that should follow. Its sentence comes after the one that tells what the grader did. */
export type Expectation = (game: Game, occasion: Occasion) => Finding;

const declaredExpectations = new Set<Declared<Expectation>>();

export function expectationsIn(...files: readonly object[]): Declared<Expectation>[] {
  return exportedBy(files, declaredExpectations);
}

export function expectation<Shape extends z.ZodRawShape>(
  declaration: Declaration<Shape> & {
    readonly judge: (game: Game, occasion: Occasion, given: Filled<Shape>) => ReturnType<Expectation>;
  },
): Declared<Expectation> {
  const made = declared<Shape, Expectation>(
    declaration,
    (given) => (game, occasion) => declaration.judge(game, occasion, given),
  );
  declaredExpectations.add(made);
  return made;
}
