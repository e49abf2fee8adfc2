/** The costume that stands for a sprite, where its first is tiny or looks like another sprite. */
export const covers: Readonly<Record<string, string>> = {
  'sprite/jumping-zuri': 'jump',
  'sprite/jumping-robot': 'jump',
  'sprite/explosion': 'boom 3',
  'sprite/green-splat': 'splat 3',
  'sprite/fruit-splat': 'splat 3',
  'sprite/smoke-puff': 'puff 2',
  'sprite/pop-ring': 'pop 2',
  'sprite/sparkle': 'sparkle 2',
  'sprite/confetti': 'burst 3',
  'sprite/litter': 'banana peel',
  'sprite/vegetables': 'broccoli',
  'sprite/end-banners': 'time is up',
  'sprite/brick-wall': 'block',
  'sprite/stone-wall': 'block',
  'sprite/terminal-wall': 'block',
};
