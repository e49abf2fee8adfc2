import { unusedName } from '../../project/index.ts';

const KEYWORDS = `arguments async await break case catch class const continue debugger default delete do else enum eval
  export extends false finally for function if implements import in instanceof interface let new null package private
  protected public return static super switch this throw true try typeof undefined var void while with yield
  Infinity Math NaN`.split(/\s+/);

/** `game over!` gives `gameOver`. Letters of any language stay. */
export function camelCase(words: string): string {
  const parts = words.match(/[\p{L}\p{Nd}\p{Mn}\p{Mc}]+/gu)?.filter((part) => /^\p{ID_Continue}+$/u.test(part)) ?? [];
  const joined = parts
    .map((part, index) => part.replace(/^./u, (first) => (index === 0 ? first.toLowerCase() : first.toUpperCase())))
    .join('');
  return /^\p{ID_Start}/u.test(joined) ? joined : `_${joined}`;
}

/** Gives each thing a name that JavaScript allows, and that nothing else has. */
export class Names {
  private readonly given = new Map<string, string>();
  private readonly taken: Set<string>;

  constructor(reserved: Iterable<string>) {
    this.taken = new Set([...KEYWORDS, ...reserved]);
  }

  of(key: string, words: string): string {
    const name = this.given.get(key) ?? unusedName(camelCase(words), this.taken);
    this.given.set(key, name);
    this.taken.add(name);
    return name;
  }
}
