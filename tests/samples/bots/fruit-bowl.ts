import { all, type Bot, type View } from './view.ts';

function lowestFruit(view: View) {
  return all(view, 'Fruit').toSorted((a, b) => a.y - b.y)[0];
}

function bowlTo(view: View, x: number) {
  const gap = x - all(view, 'Bowl')[0]!.x;
  if (Math.abs(gap) > 100) return { keys: [gap < 0 ? 'a' : 'd'] };
  return { keys: Math.abs(gap) < 15 ? [] : [gap < 0 ? 'left arrow' : 'right arrow'] };
}

export const catcher: Bot = (view) => bowlTo(view, lowestFruit(view)?.x ?? 0);

/** Dashes out from under the next fruit. */
export const dodger: Bot = (view) => {
  const fruit = lowestFruit(view);
  const bowl = all(view, 'Bowl')[0]!;
  if (!fruit || Math.abs(fruit.x - bowl.x) > 85) return {};
  const awayIsLeft = Math.abs(fruit.x) > 110 ? fruit.x > 0 : bowl.x < fruit.x;
  return { keys: [awayIsLeft ? 'a' : 'd'] };
};
