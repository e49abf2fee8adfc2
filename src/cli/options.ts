import { InvalidArgumentError } from 'commander';
import { wording } from './messages.ts';

/** Reads an option's value as a whole number within bounds. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const number = text.trim() === '' ? NaN : Number(text);
    if (Number.isInteger(number) && number >= least && number <= most) return number;
    throw new InvalidArgumentError(wording('not-whole', { least, most }));
  };
}
