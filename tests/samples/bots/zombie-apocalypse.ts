import { all, keysTowards, nearest, pastTitle, WASD, type Bot } from './view.ts';

/** Stands still, and clicks the nearest zombie once in so many frames. */
export function shooting(framesAShot: number): Bot {
  return pastTitle((view) => {
    const [player] = all(view, 'Player');
    const zombie = player && nearest(player, all(view, 'Zombie'));
    return zombie ? { mouse: { x: zombie.x, y: zombie.y }, down: view.frame % framesAShot === 0 } : {};
  });
}

/** Two clicks a second, which a child can keep up. */
export const survivor = shooting(15);

/** Shoots fast, and runs for items with some costume. */
export function scavenging(costume: string): Bot {
  return (view) => {
    const hands = shooting(4)(view);
    const item = all(view, 'Item').find((each) => each.costume === costume);
    return item ? { ...hands, keys: keysTowards(all(view, 'Player')[0]!, item, WASD, 8) } : hands;
  };
}
