import { ClipboardCheck, LoaderCircle } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Assignment } from '../../assignments/index.ts';
import { Button } from '../../ui/index.ts';
import { check, startChecking, stopChecking } from './checking.ts';
import { text } from './messages.ts';
import { pickNothing } from './pointing.ts';

/** One button all along, so that it keeps the keyboard's focus. */
export function CheckButton({ assignment, onStart }: { assignment: Assignment; onStart: () => void }): VNode {
  const isRunning = check.value?.isRunning ?? false;
  const press = (): void => {
    if (isRunning) return stopChecking();
    pickNothing();
    onStart();
    void startChecking(assignment);
  };
  return (
    <Button tone={isRunning ? 'plain' : 'primary'} onClick={press}>
      {isRunning ? <LoaderCircle class="spinning" size={18} aria-hidden /> : <ClipboardCheck size={18} aria-hidden />}
      {text(isRunning ? 'stop' : 'check')}
    </Button>
  );
}
