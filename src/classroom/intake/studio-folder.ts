/** How a studio names what it stores: `Ada Lovelace (studio k3f9xq)/2027-01-15T16.58.03.123Z-k3f9xq.sb3`. */

const FOLDER = /^(?<name>.+) \(studio (?<id>[a-z\d]+)\)$/;
const FILE = /(?:^|[/\\])(\d{4}-\d\d-\d\dT\d\d)\.(\d\d)\.(\d\d\.\d{3}Z)-[a-z\d]+\.sb3$/;
/** What some file system forbids, hides or takes for a device. The rest of a name stays as it was typed. */
const UNSAFE = /[%/\\:*?"<>|\p{Cc}]|^[.~]|(?<=^(con|prn|aux|nul|com.|lpt.) *)\./giu;

export function studioFolder(name: string, id: string): string {
  const escaped = name.replaceAll(UNSAFE, (sign) => `%${sign.charCodeAt(0).toString(16).padStart(2, '0')}`);
  return `${escaped} (studio ${id})`;
}

export function readStudioFolder(folder: string): { name: string; id: string } | undefined {
  const { name, id } = FOLDER.exec(folder)?.groups ?? {};
  if (name === undefined || id === undefined) return undefined;
  return { id, name: name.replaceAll(/%([\da-f]{2})/g, (_, code: string) => String.fromCharCode(parseInt(code, 16))) };
}

export function studioFile(at: number, id: string): string {
  return `${new Date(at).toISOString().replaceAll(':', '.')}-${id}.sb3`;
}

/** The time in a file's name outlasts copying, as the file's own date does not. */
export function studioTime(path: string): { at: number; source: 'studio' } | undefined {
  const at = Date.parse(FILE.exec(path)?.slice(1).join(':') ?? '');
  return Number.isNaN(at) ? undefined : { at, source: 'studio' };
}
