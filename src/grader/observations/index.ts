export * from './ending.ts';
export * from './meanings.ts';
export * from './measures.ts';
export * from './readings.ts';
export * from './signs.ts';
export * from './sounds.ts';
export * from './tracks.ts';
