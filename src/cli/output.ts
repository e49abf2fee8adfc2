/** The exit status after a wrong call, or an input that cannot be used. */
export const UNUSABLE_INPUT = 2;

/** Names from a project may hold line breaks and a terminal's control codes. Neither gets through. */
function oneLine(text: string): string {
  return text.trimEnd().replace(/[\p{Cc}\u2028\u2029]+/gu, ' ');
}

/** A line of the result, on standard output. */
export function printLine(text: string): void {
  process.stdout.write(`${oneLine(text)}\n`);
}

/** A line of progress, warning or error, on standard error. */
export function printNote(text: string): void {
  process.stderr.write(`${oneLine(text)}\n`);
}

/** JSON has no Infinity or NaN, so they are written as the text that Scratch shows for them. */
export function printJson(value: unknown): void {
  const json = JSON.stringify(value, (_, each: unknown) =>
    typeof each === 'number' && !Number.isFinite(each) ? String(each) : each,
  );
  process.stdout.write(`${json}\n`);
}
