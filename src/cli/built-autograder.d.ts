/** src/cli/autograder.ts and its worker, built for Node by scripts/built-autograder.ts. */
declare module 'virtual:built-autograder' {
  /** Its scripts and their credits, by file name. */
  export const texts: Readonly<Record<string, string>>;
}
