/** src/player/page, built into one script and one style sheet by scripts/built-player.ts. */
declare module 'virtual:built-player' {
  export const script: string;
  export const style: string;
  /** For all that a page holds, as HTML. */
  export const credits: string;
}
