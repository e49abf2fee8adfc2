import { bytesOf, explain, pickFiles, tell } from '../ui/index.ts';
import { text } from './messages.ts';

/** Does something, most often with a file of the teacher's, and says why if it cannot be done. */
export async function attempt(step: () => unknown, title = text('not-opened')): Promise<void> {
  try {
    await step();
  } catch (error) {
    await tell(title, [explain(error)]);
  }
}

/** Asks for one file, and makes an `attempt` with it. */
export async function withPicked(step: (bytes: Uint8Array, name: string) => unknown): Promise<void> {
  const [file] = await pickFiles({ multiple: false });
  if (file) await attempt(async () => step(await bytesOf(file), file.name));
}
