import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Single keys, by their names in lower case, for as long as the element is in front and nobody is typing. */
export function useKeys(keys: Readonly<Record<string, () => void>>): RefObject<HTMLDivElement | null> {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const hear = (event: KeyboardEvent): void => {
      const { key, ctrlKey, metaKey, altKey, repeat, target } = event;
      const act = keys[key.toLowerCase()];
      const isTyping = target instanceof Element && target.matches('input:not([type=checkbox]), textarea, select');
      const isAmongTabs = key.startsWith('Arrow') && target instanceof Element && target.role === 'tab';
      const front = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
      if (!act || ctrlKey || metaKey || altKey || repeat) return;
      if (isTyping || isAmongTabs || !front.contains(box.current)) return;
      event.preventDefault();
      event.stopPropagation();
      act();
    };
    addEventListener('keydown', hear, true);
    return () => removeEventListener('keydown', hear, true);
  });
  return box;
}
