export { ReplayView } from './replay-view.tsx';
export { Showing } from './showing.ts';
