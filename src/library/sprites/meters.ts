import { AMBER, darker, GLASS, GREEN, INK, NIGHT, PHOSPHOR, RED, SLATE, WHITE } from '../drawing/colours.ts';
import { heart } from '../drawing/emblems.ts';
import { around, box, costume, faded, line, placed, repeat } from '../drawing/shapes.ts';
import type { Drawings } from '../item.ts';

/** Costumes from full to empty, such as `health 10` down to `health 0`, so that `join` can pick one by a variable. */
function meter(name: string, most: number, draw: (amount: number) => string): Drawings {
  return Object.fromEntries(repeat(most + 1, (lost) => [`${name} ${most - lost}`, draw(most - lost)]));
}

function warningColour(amount: number, healthy: string): string {
  if (amount <= 2) return RED;
  return amount <= 5 ? AMBER : healthy;
}

function healthBar(amount: number): string {
  const filled =
    amount === 0
      ? ''
      : [
          box(-44, -6, amount * 10.4, 12, warningColour(amount, GREEN), 5),
          faded(0.4, box(-41, -4, amount * 10.4 - 6, 3, WHITE, 1.5)),
        ];
  return costume(
    130,
    28,
    box(-52, -9, 115, 18, INK, 9),
    box(-44, -6, 104, 12, NIGHT, 6),
    filled,
    placed(-51, 0, 0.82, heart(RED)),
  );
}

function terminalBar(amount: number): string {
  const cells = repeat(10, (index) =>
    box(index * 10 - 49, -6, 8, 12, index < amount ? warningColour(amount, PHOSPHOR) : darker(PHOSPHOR, 0.8)),
  );
  return costume(116, 24, box(-57, -11, 114, 22, GLASS), line('M-51 -9H-55V9H-51M51 -9H55V9H51', PHOSPHOR, 2), cells);
}

function hearts(most: number): Drawings {
  return meter('hearts', most, (amount) =>
    costume(
      most * 26,
      24,
      repeat(most, (index) => placed((index - (most - 1) / 2) * 26, 0, 0.72, heart(index < amount ? RED : SLATE))),
    ),
  );
}

function slot(frame: string, fill: string): string {
  return costume(50, 50, box(-23, -23, 46, 46, fill, 5), around(4, line('M10 -22H18Q22 -22 22 -18V-10', frame, 2.6)));
}

export const recipes = {
  'Health Bar': () => meter('health', 10, healthBar),
  'Terminal Bar': () => meter('health', 10, terminalBar),
  'Three Hearts': () => hearts(3),
  'Five Hearts': () => hearts(5),
  'Inventory Slot': () => ({ night: slot(AMBER, NIGHT), terminal: slot(PHOSPHOR, GLASS) }),
};
