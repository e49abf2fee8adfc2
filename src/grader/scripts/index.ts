export { chosen, factsOf, specOf, stacksOf, valuesOf } from './blocks.ts';
export { causeBy, causesOf, isReceiver, messageOf, reachableScripts, type PlacedScript } from './reachable.ts';
