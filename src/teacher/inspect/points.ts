import { toast } from '../../ui/index.ts';
import { text } from '../messages.ts';

/** Goes on with the points that the teacher typed, or says which are possible. */
export function withPoints(typed: string, possible: number, step: (points: number) => void): void {
  const points = typed.trim() === '' ? NaN : Number(typed.replace(',', '.'));
  if (points >= 0 && points <= possible) step(points);
  else toast(text('bad-points', { possible }));
}
