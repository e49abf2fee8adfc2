import { closest, distance } from 'fastest-levenshtein';
import { InputError, type Message } from '../messages/index.ts';
import { say } from './messages.ts';

export function mistakeAt(file: string, line: number, problem: Message): InputError {
  return new InputError(say('at-line', { file, line, problem }));
}

/** Runs a step that knows what is wrong but not where, and adds the place to its error. */
export function atLine<T>(file: string, line: number | (() => number), step: () => T): T {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof InputError) || error.reason.key === say('at-line').key) throw error;
    throw mistakeAt(file, typeof line === 'number' ? line : line(), error.reason);
  }
}

const LONGEST_COMPARED = 200;

/** The problem, with the nearest of the `known` spellings if one is near. `shown` says how to display each. */
export function suggesting(
  problem: Message,
  written: string,
  known: Iterable<string>,
  shown: (spelling: string) => string = (spelling) => spelling,
): Message {
  const byLowerCase = new Map([...known].map((each) => [each.slice(0, LONGEST_COMPARED).toLowerCase(), each]));
  if (byLowerCase.size === 0) return problem;
  const wanted = written.slice(0, LONGEST_COMPARED).toLowerCase();
  const nearest = closest(wanted, [...byLowerCase.keys()]);
  if (distance(wanted, nearest) > Math.max(2, Math.max(wanted.length, nearest.length) / 2)) return problem;
  return say('with-suggestion', { problem, suggestion: shown(byLowerCase.get(nearest) ?? nearest) });
}
