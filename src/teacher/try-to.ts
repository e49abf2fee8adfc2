import { bytesOf, explain, pickFiles, tell } from '../ui/index.ts';
import { text } from './messages.ts';

/** Does something, and says why if it cannot be done. */
export async function tryTo(step: () => unknown, title = text('not-done')): Promise<void> {
  try {
    await step();
  } catch (error) {
    await tell(title, [explain(error)]);
  }
}

/** Asks for one file, and says why if it cannot be used. */
export async function withPicked(step: (bytes: Uint8Array, name: string) => unknown): Promise<void> {
  const [file] = await pickFiles({ multiple: false });
  if (file) await tryTo(async () => step(await bytesOf(file), file.name), text('not-opened'));
}
