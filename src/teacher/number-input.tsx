import type { VNode } from 'preact';
import { CommitInput, language } from '../ui/index.ts';

/** With the language's decimal mark, and no sign between thousands, which could be read back as one. */
export function numberShown(value: number): string {
  return value.toLocaleString(language.value, { useGrouping: false, maximumFractionDigits: 6 });
}

/** Takes either decimal mark. What is no number is reported as NaN. */
export function NumberInput({ value, onCommit }: { value: number; onCommit: (typed: number) => void }): VNode {
  const commit = (typed: string): void => onCommit(typed.trim() === '' ? NaN : Number(typed.replace(',', '.')));
  return <CommitInput inputMode="decimal" value={numberShown(value)} onCommit={commit} />;
}
