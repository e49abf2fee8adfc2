import { signal } from '@preact/signals';

export const page = signal<'home' | 'editor'>('home');

/** A project is being read and loaded. */
export const isOpening = signal(false);
