import type { Project } from '../../src/project/index.ts';
import { readTextProject } from '../../src/text/index.ts';

/** A sprite's or the stage's settings, as in project.yaml, with its `scripts` as text. */
type Settings = { readonly scripts?: string } & Readonly<Record<string, unknown>>;

/**
 * A project from script text (docs/text-form.md). Variables and lists that a script picks from a menu are made for
 * all sprites unless declared, and a sprite without costumes is a 40×40 square.
 *
 *     projectOf('when flag clicked\nset [score v] to (1)')     // one sprite, named Sprite1
 *     projectOf({ Stage: '…', Cat: '…', Dog: { x: 100, variables: { hp: 3 }, scripts: '…' } })
 *
 * `settings` is the rest of project.yaml, such as `variables`, `lists` and `monitors`; `files` are those that it names.
 */
export function projectOf(
  targets: string | Readonly<Record<string, string | Settings>>,
  settings: Readonly<Record<string, unknown>> = {},
  files: Readonly<Record<string, string | Uint8Array>> = {},
): Project {
  const folder = new Map(Object.entries(files));
  const entries = Object.entries(typeof targets === 'string' ? { Sprite1: targets } : targets).map(([name, target]) => {
    const { scripts = '', ...rest } = typeof target === 'string' ? { scripts: target } : target;
    folder.set(`${name}.blocks`, scripts);
    return [name, rest] as const;
  });
  const { Stage: stage, ...sprites } = Object.fromEntries(entries);
  folder.set('project.yaml', JSON.stringify({ ...settings, stage, sprites }, undefined, 2));
  return readTextProject(encoded(folder), { declareByUse: true });
}

/** Files given as text, as bytes. */
export function encoded(files: Iterable<readonly [string, string | Uint8Array]>): Map<string, Uint8Array> {
  const encoder = new TextEncoder();
  return new Map([...files].map(([name, body]) => [name, typeof body === 'string' ? encoder.encode(body) : body]));
}
