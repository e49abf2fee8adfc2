/** Gives each different key the next number, and lists the things in that order. */
export class Numbering<T> {
  readonly things: T[] = [];
  private readonly numbers = new Map<string, number>();

  of(key: readonly unknown[], thing: T): number {
    const text = JSON.stringify(key);
    const number = this.numbers.get(text) ?? this.things.push(thing) - 1;
    this.numbers.set(text, number);
    return number;
  }
}
