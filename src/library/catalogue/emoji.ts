import { emojiPicks } from './emoji-picks.ts';
import { itemOf, type SpriteEntry } from './shelf.ts';

export const emoji: SpriteEntry[] = Object.values(emojiPicks).flatMap(
  ({ category, sound, rotationStyle, load, sprites }) =>
    Object.entries(sprites).map(([name, [costumes, tags]]) => ({
      item: itemOf('sprite', category, name, tags),
      sound,
      rotationStyle,
      make: async () => {
        const pictures = (await load()).default;
        const drawings = costumes.split(' ').map((costume): [string, string] => {
          const picture = pictures[costume];
          if (!picture) throw new Error(`The emoji "${costume}" is missing. Run scripts/import-emoji.ts.`);
          return [costume.replaceAll('-', ' '), picture];
        });
        return Object.fromEntries(drawings);
      },
    })),
);
