import { bloop } from '../mascot.ts';

export const recipes = { Bloop: bloop };
