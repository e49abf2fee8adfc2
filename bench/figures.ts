export { median } from '../src/grader/observations/lists.ts';

export function geometricMean(numbers: readonly number[]): number {
  return Math.exp(numbers.reduce((sum, number) => sum + Math.log(number), 0) / numbers.length);
}

/** Three significant digits, or all of a whole part that has more. */
export function figure(number: number): string {
  return number.toLocaleString('en', number < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

/** The results of doing something several times, one after the other. */
export async function repeated<T>(runs: number, take: () => T | Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < runs) results.push(await take());
  return results;
}

/** Prints the head of a Markdown table, and returns the function that prints each row as it comes. */
export function table(firstWidth: number, headings: readonly string[]): (...cells: (string | number)[]) => void {
  const row = (...cells: (string | number)[]): void => {
    const texts = cells.map((cell) => (typeof cell === 'number' ? figure(cell) : cell));
    const padded = texts.map((text, index) =>
      index ? text.padStart(headings[index]!.length) : text.padEnd(firstWidth),
    );
    console.log(`| ${padded.join(' | ')} |`);
  };
  row(...headings);
  row(...headings.map((heading, index) => (index ? `${'-'.repeat(heading.length - 1)}:` : '-'.repeat(firstWidth))));
  return row;
}
