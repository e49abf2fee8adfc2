import { all, type Bot } from './view.ts';

/** Clicks the front one of these sprites that shows. A click is a turn down and a turn up. */
export function clicker(...names: string[]): Bot {
  let down = false;
  return (view) => {
    const mouse = all(view, ...names).at(-1);
    down = mouse !== undefined && !down;
    return { mouse, down };
  };
}
