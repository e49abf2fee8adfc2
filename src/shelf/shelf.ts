import {
  assignmentFrom,
  listAssignments,
  readOwnAssignment,
  setOwnAssignments,
  writeOwnAssignment,
  type Assignment,
  type OwnAssignment,
} from '../assignments/index.ts';
import { fromBase64, toBase64 } from '../media/index.ts';
import { InputError } from '../messages/index.ts';
import { browserDatabase } from '../web-host/index.ts';

const STORE = 'assignments';
/** Mail programs and learning platforms cut longer links. */
const LONGEST_LINK = 30_000;

const using = browserDatabase('blockstage-assignments', 1, (created) => created.createObjectStore(STORE));

let loading: Promise<unknown[]> | undefined;

/** Gives the errors of what could not be used, which stays where it is. */
async function readShelf(): Promise<unknown[]> {
  const files: Uint8Array[] = await using((database) => database.getAll(STORE));
  const errors: unknown[] = [];
  const usable = files.flatMap((file) => {
    try {
      return assignmentFrom(readOwnAssignment(file));
    } catch (error) {
      errors.push(error);
      return [];
    }
  });
  setOwnAssignments(usable);
  return errors;
}

/** Makes the teachers' own assignments that this browser keeps known to `listAssignments`. */
export async function loadShelf(onProblem?: (problem: InputError) => void): Promise<readonly Assignment[]> {
  // Without storage there are still the built-in ones.
  loading ??= readShelf().catch((error: unknown) => [error]);
  const problem = (await loading).find((error) => error instanceof InputError);
  if (problem) onProblem?.(problem);
  return listAssignments();
}

async function ownExcept(id: string): Promise<Assignment[]> {
  return (await loadShelf()).filter((each) => each.own && each.id !== id);
}

/** It replaces an earlier version of itself. If the browser will not keep it, this rejects, and it lasts for the visit. */
export async function shelve(own: OwnAssignment): Promise<Assignment> {
  const assignment = assignmentFrom(own);
  setOwnAssignments([assignment, ...(await ownExcept(own.id))]);
  await using((database) => database.put(STORE, writeOwnAssignment(own), own.id));
  return assignment;
}

export async function unshelve(id: string): Promise<void> {
  setOwnAssignments(await ownExcept(id));
  await using((database) => database.delete(STORE, id));
}

/** The whole assignment stands after the `#`, so no server holds it. There is no link to one that is too large. */
export function linkTo(own: OwnAssignment): string | undefined {
  const code = toBase64(writeOwnAssignment(own)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return code.length > LONGEST_LINK ? undefined : new URL(`./#assignment/${code}`, location.href).href;
}

export function readLink(code: string): OwnAssignment {
  // A link that was cut or mangled then fails as a damaged file does.
  const base64 = code
    .replaceAll(/[^\w-]/g, '')
    .replaceAll('-', '+')
    .replaceAll('_', '/');
  return readOwnAssignment(fromBase64(base64.length % 4 === 1 ? '' : base64));
}
