import { Document, isCollection, isMap, isScalar, isSeq, visit } from 'yaml';
import { MESSAGE_MENU } from '../../compiler/index.ts';
import { blocksIn, inLayerOrder, targetsOf } from '../../project/index.ts';
import type { List, Project, Sprite, Target, Variable } from '../../project/index.ts';
import { printWorkspace } from '../scripts/print-scripts.ts';
import { scopeOf, type Named, type Names } from '../scripts/scope.ts';
import { AssetWriter } from './assets.ts';
import { FileNames } from './files.ts';
import { MANIFEST, SCRIPTS_ENDING, VERSION } from './manifest.ts';
import { writeMonitor } from './monitors.ts';
import { printYaml } from './yaml.ts';

/** The project as a folder of files, by name. Only what differs from the defaults is written. */
export function writeTextProject(project: Project): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const fileNames = new FileNames();
  const assets = new AssetWriter(files, fileNames);
  const encoder = new TextEncoder();

  const contents = (target: Target, word: 'costume' | 'backdrop'): object => {
    const text = printWorkspace(target, scopeOf(project, target), true);
    const file = fileNames.choose(target.name, SCRIPTS_ENDING);
    const isUsualName = file === target.name + SCRIPTS_ENDING;
    if (text !== '' || !isUsualName) files.set(file, encoder.encode(text));
    return {
      scripts: isUsualName ? undefined : file,
      [`${word}s`]: target.costumes.map((costume) => brief(assets.costume(costume), 'file')),
      [word]: target.currentCostume === 0 ? undefined : target.costumes[target.currentCostume]?.name,
      sounds: unlessEmpty(target.sounds.map((sound) => brief(assets.sound(sound), 'file'))),
      volume: unless(100, target.volume),
      extra: target.unknown,
    };
  };

  const { stage } = project;
  const stageEntry = { ...contents(stage, 'backdrop'), tempo: unless(60, stage.tempo) };
  const layered = inLayerOrder(project.sprites);
  const isInOrder = layered.every(({ layer }, index) => layer === index + 1);
  const sprites = layered.map((sprite): [string, object] => [
    sprite.name,
    {
      ...pose(sprite),
      layer: isInOrder ? undefined : sprite.layer,
      ...declarations(project, sprite),
      ...contents(sprite, 'costume'),
    },
  ]);
  const manifest = {
    version: VERSION,
    assignment: project.assignment,
    student: project.student,
    ...declarations(project, stage),
    messages: unlessEmpty(unusedMessages(project)),
    monitors: unlessEmpty(monitors(project)),
    stage: stageEntry,
    sprites: new Map(sprites),
    extensions: unlessEmpty(project.extensions),
    extra: project.unknown,
  };
  return new Map([[MANIFEST, encoder.encode(toYaml(manifest))], ...files]);
}

function pose(sprite: Sprite): object {
  return {
    x: unless(0, sprite.x),
    y: unless(0, sprite.y),
    size: unless(100, sprite.size),
    direction: unless(90, sprite.direction),
    visible: unless(true, sprite.visible),
    draggable: unless(false, sprite.draggable),
    rotation: unless('all around', sprite.rotationStyle),
  };
}

function declarations(project: Project, target: Target): object {
  const { variables, lists } = scopeOf(project, target);
  return {
    variables: declare(variables, target.variables, ({ value, cloud }: Variable) => ({
      value,
      cloud: cloud || undefined,
    })),
    lists: declare(lists, target.lists, ({ items }: List) => ({ items })),
  };
}

function declare<T extends Named>(names: Names, own: readonly T[], held: (thing: T) => object): object | undefined {
  const written = new Map([...names].map(([name, thing]) => [thing, name]));
  const entries = own.map((thing): [string, unknown] => {
    const name = written.get(thing) ?? thing.name;
    const entry = held(thing);
    return [name, brief({ ...entry, name: unless(name, thing.name) }, Object.keys(entry)[0] ?? '')];
  });
  return entries.length > 0 ? new Map(entries) : undefined;
}

function monitors(project: Project): unknown[] {
  return project.monitors.flatMap((monitor) => {
    const sprite = project.sprites.find(({ id }) => id === monitor.spriteId);
    const entry = writeMonitor(monitor, sprite?.name, scopeOf(project, sprite ?? project.stage));
    return entry ? [brief(entry, 'variable')] : [];
  });
}

/** Any other message is declared by the scripts that show it. */
function unusedMessages(project: Project): string[] {
  const blocks = targetsOf(project)
    .flatMap(({ scripts }) => scripts)
    .flatMap((script) => blocksIn(script.blocks));
  const inputs = blocks.flatMap((block) => Object.values(block.inputs));
  const covered = new Set(inputs.filter((input) => input.blocks.length > 0).map(({ shadow }) => shadow));
  const shown = blocks.filter((block) => !covered.has(block)).flatMap(({ fields }) => fields[MESSAGE_MENU.field] ?? []);
  const used = new Set(shown.map(({ value }) => value));
  return project.stage.broadcasts.map(({ name }) => name).filter((name) => !used.has(name));
}

function unless<T>(usual: T, value: T): T | undefined {
  return value === usual ? undefined : value;
}

function unlessEmpty<T>(items: readonly T[]): readonly T[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** An entry that holds nothing but its main setting is written as that setting's value. */
function brief(entry: object, main: string): unknown {
  const given = Object.entries(entry).filter(([, value]) => value !== undefined);
  return given.length === 1 && given[0]?.[0] === main ? given[0][1] : entry;
}

/** Lists of plain values, each costume, sound and monitor, and whatever is `extra` take one line. */
function toYaml(manifest: object): string {
  const document = new Document(manifest, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = list.items.every(isScalar);
      for (const item of list.items) if (isMap(item) || isSeq(item)) item.flow = true;
    },
    Pair(_, { key, value }) {
      if (isScalar(key) && key.value === 'extra' && isCollection(value)) value.flow = true;
    },
  });
  return printYaml(document);
}
