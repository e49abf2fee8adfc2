export { exportGame } from './export-game.ts';
