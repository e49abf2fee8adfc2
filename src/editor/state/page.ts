import { signal } from '@preact/signals';

/** `starting` lasts while the project that the address names is being opened, so that no home page is drawn in vain. */
export const page = signal<'starting' | 'home' | 'editor'>('home');

/** A project is being read and loaded. */
export const isOpening = signal(false);
