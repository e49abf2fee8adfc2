export { GameView, type GameViewProps } from './game-view.tsx';
export { ReplayView } from './replay-view.tsx';
export { Showing } from './showing.ts';
