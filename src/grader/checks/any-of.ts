import type { Game } from '../experiments/index.ts';
import { NobodyPlays } from '../roles/index.ts';
import { oneOf, oneOrMore } from '../rubric/settings.ts';
import { anyOf, isSome, lacks, type Finding } from '../verdicts/finding.ts';
import { notFound, type Check, type Declared } from './check.ts';

/** A check's finding, or that a role which it needs is not there. */
export function findingOf(check: Check, game: Game): Finding {
  try {
    return check(game);
  } catch (error) {
    if (!(error instanceof NobodyPlays)) throw error;
    const finding = notFound(game, error.reason);
    return finding.verdict === 'fail' ? lacks([], error.reason) : finding;
  }
}

export function anyOfChecks(library: readonly Declared<Check>[]): Declared<Check> {
  return {
    name: 'any-of',
    help: 'At least one of a list of checks holds.',
    example: '[wraps-around, stays-on-stage]',
    schema: (vocabulary) =>
      oneOrMore(oneOf('check', library, vocabulary)).transform((choices): Check => (game) => {
        const findings: Finding[] = [];
        for (const check of choices) {
          if (findings.at(-1)?.verdict !== 'pass') findings.push(findingOf(check, game));
        }
        if (!isSome(findings)) throw new Error('A list of checks is never empty');
        return anyOf(findings);
      }),
  };
}
