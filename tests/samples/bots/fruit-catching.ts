import { all, ARROWS, keysTowards, type Bot } from './view.ts';

function under(fruit: { x: number }, bowl: { x: number }) {
  return { keys: keysTowards({ x: bowl.x, y: 0 }, { x: fruit.x, y: 0 }, ARROWS, 10) };
}

/** Never drops an apple, and goes for the bananas when there is time for both. */
export const picker: Bot = (view) => {
  const [bowl, apple, bananas] = ['Bowl', 'Apple', 'Bananas'].map((name) => all(view, name)[0]);
  if (!bananas || bananas.y < -130) return under(apple!, bowl!);
  const framesBetween = (apple!.y + 100) / 5 - (bananas.y + 100) / 7;
  const hasTime = framesBetween > Math.abs(apple!.x - bananas.x) / 10;
  return under(hasTime ? bananas : apple!, bowl!);
};

/** Keeps to the other side of the stage from the apple. */
export const butterfingers: Bot = (view) =>
  under({ x: all(view, 'Apple')[0]!.x > 0 ? -200 : 200 }, all(view, 'Bowl')[0]!);
