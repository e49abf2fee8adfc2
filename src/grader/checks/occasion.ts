import type * as z from 'zod';
import type { Message } from '../../messages/index.ts';
import type { Game, Outcome } from '../experiments/index.ts';
import { isSome } from '../observations/index.ts';
import { oneOf, oneOrMore } from '../rubric/settings.ts';
import { allOf, anyOf, everyOf, sentences, unreached, type Finding } from '../verdicts/finding.ts';
import { check, type Check, type Declaration, type Declared, type Filled, type Vocabulary } from './check.ts';
import * as effects from './effects.ts';
import { expectationsIn, type Expectation } from './expectation.ts';
import * as message from './message.ts';
import * as pictures from './pictures.ts';
import * as returning from './returning.ts';

/** Everything that can stand after `expect:`. */
export const expectations = expectationsIn(effects, message, pictures, returning);

/** Outcomes to judge, all of which must be right unless `isAnyEnough`. */
interface Outcomes {
  readonly outcomes: readonly Outcome[];
  readonly frames: number;
  readonly isAnyEnough?: boolean;
  /** What to say if there are none. */
  readonly obstacle: Message;
}

function judge(
  game: Game,
  { outcomes, frames, isAnyEnough, obstacle }: Outcomes,
  expected: readonly Expectation[],
): Finding {
  const findings: Finding[] = [];
  for (const outcome of outcomes) {
    const results: Finding[] = [];
    for (const expect of expected) {
      if (results.at(-1)?.verdict !== 'fail') results.push(expect(game, { outcome, frames, all: outcomes }));
    }
    const result = isSome(results) ? allOf(results) : undefined;
    if (result) findings.push({ ...result, message: sentences(outcome.deed, result.message) });
    if (result?.verdict === (isAnyEnough ? 'pass' : 'fail')) break;
  }
  return isSome(findings) ? (isAnyEnough ? anyOf : everyOf)(findings) : unreached([], obstacle);
}

/** A check that brings something about, and then judges what the rubric `expect`s to follow. */
export function occasion<Shape extends z.ZodRawShape>(
  declaration: Declaration<Shape> & {
    readonly bring: (game: Game, given: Filled<Shape>) => Outcomes | Finding;
  },
): Declared<Check> {
  const expect = (vocabulary: Vocabulary): z.ZodType<Expectation[]> =>
    oneOrMore(oneOf('expectation', expectations, vocabulary));
  return check({
    ...declaration,
    settings: (vocabulary) => ({ ...declaration.settings?.(vocabulary), expect: expect(vocabulary) }),
    run(game, given) {
      const brought = declaration.bring(game, given as unknown as Filled<Shape>);
      return 'verdict' in brought ? brought : judge(game, brought, given.expect);
    },
  });
}
