import { explain, tell } from '../../ui/index.ts';
import { text } from './messages.ts';

/** Does something that needs the studio, and says why if it cannot be done. */
export async function attempt(step: () => Promise<unknown>): Promise<void> {
  try {
    await step();
  } catch (error) {
    await tell(text('not-done'), [explain(error)]);
  }
}
