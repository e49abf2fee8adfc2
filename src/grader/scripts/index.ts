export { chosen, factsOf, specOf, stacksOf, valuesOf } from './blocks.ts';
export { callsFrom, messageOf, reachableScripts, type PlacedScript } from './reachable.ts';
