// The palette follows Fluent Emoji's, so that our drawings and the borrowed ones look like one set.
export const INK = '#321b41';
export const NIGHT = '#433b6b';
export const WHITE = '#ffffff';
export const CREAM = '#fff3d6';
export const SILVER = '#d3d3dc';
export const GREY = '#9b97a8';
export const SLATE = '#635f7a';
export const RED = '#f8312f';
export const CRIMSON = '#ca0b4a';
export const ORANGE = '#ff822d';
export const AMBER = '#ffb02e';
export const YELLOW = '#fcd53f';
export const LIME = '#86d72f';
export const GREEN = '#00d26a';
export const LEAF = '#44911b';
export const TEAL = '#14b8a6';
export const SKY = '#aeddff';
export const BLUE = '#00a6ed';
export const NAVY = '#0074ba';
export const PURPLE = '#8d65c5';
export const PINK = '#ff6dc6';
export const ROSE = '#ffb0cd';
export const TAN = '#d3883e';
export const WOOD = '#a56953';
export const BROWN = '#6d4534';
/** The glow of an old terminal, and its glass. */
export const PHOSPHOR = '#3dff8b';
export const GLASS = '#07130d';

export const RAINBOW = {
  red: RED,
  orange: ORANGE,
  yellow: YELLOW,
  green: GREEN,
  blue: BLUE,
  purple: PURPLE,
  pink: PINK,
};

export function blend(from: string, to: string, share: number): string {
  const channels = [1, 3, 5].map((place) => {
    const read = (colour: string): number => Number.parseInt(colour.slice(place, place + 2), 16);
    return Math.round(read(from) * (1 - share) + read(to) * share);
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

export function darker(colour: string, share = 0.22): string {
  return blend(colour, INK, share);
}

export function lighter(colour: string, share = 0.35): string {
  return blend(colour, WHITE, share);
}
