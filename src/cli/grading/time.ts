import { InvalidArgumentError } from 'commander';
import { wording } from './messages.ts';

const ISO_TIME = /^(\d{4})-(\d\d)-(\d\d)([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)?)?$/;

/** A day alone lasts until its end. */
export function time(text: string): string {
  const [, year, month, day, clock = 'T23:59:59'] = ISO_TIME.exec(text.trim()) ?? [];
  const at = new Date(`${year}-${month}-${day}T${clock.slice(1)}`);
  const isRealDay = new Date(Number(year), Number(month) - 1, Number(day)).getDate() === Number(day);
  if (!isRealDay || Number.isNaN(at.getTime())) throw new InvalidArgumentError(wording('bad-time'));
  return at.toISOString();
}
