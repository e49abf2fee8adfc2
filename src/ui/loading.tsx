import { LoaderCircle } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { InputError, render } from '../messages/index.ts';
import { text } from './messages.ts';
import './loading.css';

/** Nothing yet, the value, or why there is none. */
export interface Loaded<Value> {
  readonly value?: Value;
  readonly error?: unknown;
}

/** Loads a value when a component appears, and again when `inputs` change. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ error }),
    );
    return () => {
      wanted = false;
      setLoaded({});
    };
  }, [...inputs]);
  return loaded;
}

/** Says what went wrong, in the error's own words if they were written for the user. */
export function explain(error: unknown): string {
  if (error instanceof InputError) return render(error.reason);
  return text('failed', { cause: error instanceof Error ? error.message : String(error) });
}

/** Stands in for what has not loaded. */
export function Loading({ error }: { error?: unknown }): VNode {
  if (error !== undefined) {
    return (
      <p class="loading" role="alert">
        {explain(error)}
      </p>
    );
  }
  return (
    <p class="loading">
      <LoaderCircle class="spinning" aria-hidden />
      {text('loading')}
    </p>
  );
}
