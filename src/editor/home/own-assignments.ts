import { signal } from '@preact/signals';
import { bytesOf, explain, tell, toast } from '../../ui/index.ts';
import { text } from './messages.ts';

/** Counts the assignments that have come from a teacher, so that the home page knows to list them again. */
export const received = signal(0);

/** Takes a teacher's assignment: its file, or what its link holds. */
export async function receiveAssignment(given: File | string): Promise<void> {
  try {
    const [shelf, { readOwnAssignment }] = await Promise.all([
      import('../../shelf/index.ts'),
      import('../../assignments/index.ts'),
    ]);
    const own = typeof given === 'string' ? shelf.readLink(given) : readOwnAssignment(await bytesOf(given));
    const { title } = await shelf.shelve(own);
    toast(text('received', { title }));
  } catch (error) {
    void tell(text('not-received'), [explain(error)]);
  }
  received.value++;
}
