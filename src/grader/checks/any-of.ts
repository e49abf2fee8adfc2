import { isSome } from '../observations/index.ts';
import { oneOf, oneOrMore } from '../rubric/settings.ts';
import { anyOf, type Finding } from '../verdicts/finding.ts';
import { findingOf, type Check, type Declared } from './check.ts';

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
