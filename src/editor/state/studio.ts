import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';

/** A studio marks the page that it serves. */
export const isStudio = document.documentElement.hasAttribute('data-studio');

/** What a studio puts in place of the home page, and of the top bar's name and save mark. */
export const studioParts = signal<{ Home: FunctionComponent; Bar?: FunctionComponent } | undefined>(undefined);
