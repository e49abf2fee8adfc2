import { mascotDrawings } from '../mascot.ts';

export const recipes = { Lottie: () => mascotDrawings };
