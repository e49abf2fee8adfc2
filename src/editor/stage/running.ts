import { resume } from '../debugger/debugging.ts';
import { runtime } from '../state/live.ts';
import { settle } from '../state/store.ts';
import { stageView } from './view.ts';

export function go(): void {
  settle();
  resume();
  runtime.peek()?.greenFlag();
  stageView.peek()?.focus();
}

export function stop(): void {
  resume();
  runtime.peek()?.stopAll();
}
