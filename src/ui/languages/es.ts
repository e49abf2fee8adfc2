import type { Catalogue } from '../../messages/index.ts';

/** A module of their own makes them one request. */
export const files = import.meta.glob<Catalogue>(
  ['../../../translations/es/*.json', '../../../samples/*/rubric.es.json'],
  {
    import: 'default',
    eager: true,
  },
);
