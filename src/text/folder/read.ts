import { InputError } from '../../messages/index.ts';
import { blocksIn, checkLimit, decodeText, emptyCostume, inLayerOrder, wrapDirection } from '../../project/index.ts';
import type { Costume, List, Monitor, Project, Script, Sprite, Stage, Variable } from '../../project/index.ts';
import { say } from '../messages.ts';
import { atLine, suggesting } from '../mistake.ts';
import { Broadcasts } from '../scripts/broadcasts.ts';
import type { Source } from '../scripts/lines.ts';
import { namesUsed } from '../scripts/names-used.ts';
import { parseSource } from '../scripts/parse-scripts.ts';
import { menusOf, type Scope } from '../scripts/scope.ts';
import { readCostume, readSound } from './assets.ts';
import { Folder, type TextFiles } from './files.ts';
import { MANIFEST, manifest, SCRIPTS_ENDING, VERSION, type Manifest, type SpriteEntry } from './manifest.ts';
import { readMonitor, type Owner } from './monitors.ts';
import { drawShape } from './stand-ins.ts';
import { YamlFile, type Path } from './yaml.ts';

interface TextOptions {
  /** A variable or list that a script picks from a menu is made for all sprites, unless it is declared. */
  readonly declareByUse?: boolean;
}

/** Reads a project from its folder: project.yaml, a scripts file for each sprite, and the pictures and sounds. */
export function readTextProject(files: TextFiles, options: TextOptions = {}): Project {
  return new ProjectReader(new Folder(files)).project(options);
}

/** What project.yaml says of a sprite or the stage, and where it says it. */
interface Outline {
  readonly id: string;
  readonly name: string;
  readonly path: Path;
  readonly entry: Pick<
    SpriteEntry,
    'scripts' | 'costumes' | 'costume' | 'sounds' | 'variables' | 'lists' | 'volume' | 'extra'
  >;
}

type Contents = Omit<Stage, 'kind' | 'broadcasts' | 'tempo'>;

class ProjectReader {
  readonly #folder: Folder;
  readonly #yaml: YamlFile;
  readonly #manifest: Manifest;
  readonly #messages = new Broadcasts();
  /** By sprite name, and the stage under `undefined`. */
  readonly #owners = new Map<string | undefined, Owner & { readonly own: ReadonlySet<string> }>();
  #blockCount = 0;

  constructor(folder: Folder) {
    const bytes = folder.find(MANIFEST) ?? folder.find('project.yml');
    if (!bytes) throw new InputError(say('no-manifest'));
    this.#folder = folder;
    this.#yaml = new YamlFile(MANIFEST, decodeText(bytes));
    const version = this.#yaml.contents instanceof Map ? Number(this.#yaml.contents.get('version')) : VERSION;
    if (version > VERSION) throw this.#yaml.mistake(['version'], say('newer-version', { version }));
    this.#manifest = this.#yaml.read(manifest);
    checkLimit('sprites', this.#manifest.sprites.size);
  }

  project({ declareByUse }: TextOptions): Project {
    const { stage: stageEntry, variables, lists, messages, extensions, student, assignment, extra } = this.#manifest;
    const entry = { ...stageEntry, costumes: stageEntry.backdrops, costume: stageEntry.backdrop, variables, lists };
    const stageOutline: Outline = { id: 'stage', name: 'Stage', path: ['stage'], entry };
    const outlines = [...this.#manifest.sprites].map(([name, sprite], index) => ({
      id: `sprite-${index + 1}`,
      name,
      path: ['sprites', name],
      entry: sprite,
    }));
    if (declareByUse) for (const outline of [stageOutline, ...outlines]) this.#declareUsed(outline);

    const stage = this.#contents(stageOutline, undefined);
    const sprites = outlines.map((outline, index): Sprite => {
      const { x, y, size, direction, visible, draggable, rotation: rotationStyle, layer = index + 1 } = outline.entry;
      const pose = { x, y, size, direction: wrapDirection(direction) };
      return { kind: 'sprite', ...this.#contents(outline, stage), ...pose, visible, draggable, rotationStyle, layer };
    });
    this.#refuseUnownedScripts();
    for (const name of messages) this.#messages.field(name);

    return {
      stage: { kind: 'stage', ...stage, broadcasts: this.#messages.all(), tempo: stageEntry.tempo },
      sprites: inLayerOrder(sprites),
      monitors: this.#monitors(),
      extensions,
      ...(student !== undefined && { student }),
      ...(assignment !== undefined && { assignment }),
      ...(extra && { unknown: extra }),
    };
  }

  #contents(outline: Outline, stage: Contents | undefined): Contents {
    const { id, name, path, entry } = outline;
    const costumes = this.#costumes(outline, stage ? 'costume' : 'backdrop');
    const sounds = entry.sounds.map((sound, index) =>
      this.#at([...path, 'sounds', index], () => readSound(sound, `sound${index + 1}`, this.#folder)),
    );
    const variables = [...entry.variables].map(
      ([written, { name = written, value, cloud }], index): [string, Variable] => [
        written,
        { id: `${id}-variable-${index + 1}`, name, value, ...(cloud && { cloud }) },
      ],
    );
    const lists = [...entry.lists].map(([written, { name = written, items }], index): [string, List] => [
      written,
      { id: `${id}-list-${index + 1}`, name, items },
    ]);

    const global = this.#owners.get(undefined)?.scope;
    const spriteNames = [...this.#manifest.sprites.keys()].map((each) => ({ name: each }));
    const scope: Scope = {
      variables: new Map([...(global?.variables ?? []), ...variables]),
      lists: new Map([...(global?.lists ?? []), ...lists]),
      messages: this.#messages,
      menus: menusOf(spriteNames, stage ?? { costumes, sounds }, { costumes, sounds }),
    };
    const own = new Set([...variables, ...lists].map(([, each]) => each.id));
    this.#owners.set(stage && name, { spriteId: stage && id, scope, own });
    const workspace = parseSource(this.#source(outline), scope);
    checkLimit('blocks', (this.#blockCount += countBlocks(workspace.scripts)));
    return {
      id,
      name,
      ...workspace,
      variables: variables.map(([, variable]) => variable),
      lists: lists.map(([, list]) => list),
      costumes,
      currentCostume: this.#currentCostume(outline, costumes, stage ? 'costume' : 'backdrop'),
      sounds,
      volume: entry.volume,
      ...(entry.extra && { unknown: entry.extra }),
    };
  }

  #costumes({ path, entry }: Outline, word: 'costume' | 'backdrop'): Costume[] {
    const names = new Set<string>();
    const costumes = entry.costumes.map((each, index) =>
      this.#at([...path, `${word}s`, index], () => {
        const costume = readCostume(each, `${word}${index + 1}`, this.#folder);
        if (names.has(costume.name)) throw new InputError(say('repeated-costume', { name: costume.name }));
        names.add(costume.name);
        return costume;
      }),
    );
    if (costumes.length > 0) return costumes;
    const square = { name: 'costume1', asset: drawShape({ box: [40, 40] }), resolution: 1 };
    return [word === 'costume' ? square : emptyCostume('backdrop1')];
  }

  #currentCostume({ path, entry }: Outline, costumes: readonly Costume[], key: string): number {
    if (entry.costume === undefined) return 0;
    const names = costumes.map(({ name }) => name);
    if (names.includes(entry.costume)) return names.indexOf(entry.costume);
    const problem = suggesting(say('unknown-costume', { name: entry.costume }), entry.costume, names);
    throw this.#yaml.mistake([...path, key], problem);
  }

  /** `scripts` names a file, or is the scripts themselves. */
  #source({ name, path, entry: { scripts } }: Outline): Source {
    if (scripts !== undefined && (scripts.includes('\n') || !scripts.endsWith(SCRIPTS_ENDING))) {
      const below = scripts.includes('\n') ? 1 : 0;
      return { text: scripts, file: MANIFEST, firstLine: this.#yaml.lineOf([...path, 'scripts']) + below };
    }
    const file = scripts ?? name + SCRIPTS_ENDING;
    const bytes = this.#at([...path, 'scripts'], () => (scripts ? this.#folder.need(file) : this.#folder.find(file)));
    checkLimit('programBytes', bytes?.length ?? 0);
    return { text: bytes ? decodeText(bytes) : '', file };
  }

  #declareUsed(outline: Outline): void {
    const { variables, lists } = this.#manifest;
    for (const { kind, name } of namesUsed(this.#source(outline))) {
      const [own, global] = kind === 'list' ? [outline.entry.lists, lists] : [outline.entry.variables, variables];
      if (own.has(name) || global.has(name)) continue;
      if (kind === 'list') lists.set(name, { items: [] });
      else variables.set(name, { value: 0, cloud: false });
    }
  }

  /** A misspelt file name would otherwise leave a sprite without its scripts, and say nothing. */
  #refuseUnownedScripts(): void {
    const isScripts = (path: string): boolean => path.endsWith(SCRIPTS_ENDING) && !/^\.|\//.test(path);
    const name = this.#folder.paths.find((path) => isScripts(path) && !this.#folder.wasRead(path));
    if (name !== undefined) throw new InputError(say('unowned-scripts', { name }));
  }

  #monitors(): Monitor[] {
    return this.#manifest.monitors.map((entry, index) =>
      this.#at(['monitors', index], () => {
        const owner = this.#owners.get(entry.sprite);
        const name = entry.sprite ?? '';
        if (!owner)
          throw new InputError(suggesting(say('unknown-sprite', { name }), name, this.#manifest.sprites.keys()));
        const monitor = readMonitor(entry, owner);
        const { spriteId: _, ...global } = monitor;
        return this.#owners.get(undefined)?.own.has(monitor.id) ? global : monitor;
      }),
    );
  }

  #at<T>(path: Path, step: () => T): T {
    return atLine(MANIFEST, () => this.#yaml.lineOf(path), step);
  }
}

function countBlocks(scripts: readonly Script[]): number {
  const blocks = scripts.flatMap((script) => blocksIn(script.blocks));
  const shadows = blocks.flatMap(({ inputs }) => Object.values(inputs)).filter(({ shadow }) => shadow);
  return blocks.length - shadows.length;
}
