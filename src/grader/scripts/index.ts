export { chosen, factsOf, reads, specOf, stacksOf, valuesOf, writes } from './blocks.ts';
export { causeBy, causesOf, isReceiver, messageOf, reachableScripts, type PlacedScript } from './reachable.ts';
