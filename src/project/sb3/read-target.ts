import * as z from 'zod';
import { emptyCostume, missingAsset } from '../asset.ts';
import { wrapDirection } from '../direction.ts';
import { isValue, type JsonObject } from '../json.ts';
import type {
  Asset,
  Broadcast,
  Comment,
  Costume,
  List,
  Script,
  Sound,
  Sprite,
  Stage,
  Value,
  Variable,
} from '../model.ts';
import { withDistinctNames } from '../names.ts';
import { blocksIn } from '../walk.ts';
import { a, Entry, type Reading } from './entry.ts';
import { readScripts } from './read-scripts.ts';

const rotationStyle = z.enum(['all around', 'left-right', "don't rotate"]);

export function readStage(json: JsonObject, reading: Reading): Stage {
  const entry = new Entry(json, 'Stage', reading.repairs);
  entry.drop('layerOrder');
  return {
    kind: 'stage',
    id: 'stage',
    ...readContents(entry, 'Stage', reading),
    broadcasts: readBroadcasts(json, reading),
    tempo: entry.take('tempo', a.number) ?? 60,
    ...entry.rest(),
  };
}

/** `number` counts the sprites from 1, and stands in for a missing name or layer. */
export function readSpriteTarget(json: JsonObject, number: number, reading: Reading): Sprite {
  const name = a.text.safeParse(json.name).data ?? `Sprite${number}`;
  const entry = new Entry(json, name, reading.repairs);
  return {
    kind: 'sprite',
    id: `sprite-${number}`,
    ...readContents(entry, name, reading),
    x: entry.take('x', a.number) ?? 0,
    y: entry.take('y', a.number) ?? 0,
    size: entry.take('size', a.number) ?? 100,
    direction: wrapDirection(entry.take('direction', a.number) ?? 90),
    visible: entry.take('visible', a.boolean) ?? true,
    draggable: entry.take('draggable', a.boolean) ?? false,
    rotationStyle: entry.take('rotationStyle', rotationStyle) ?? 'all around',
    layer: entry.take('layerOrder', a.number) ?? number,
    ...entry.rest(),
  };
}

export function readBroadcasts(json: JsonObject, { repairs }: Reading): Broadcast[] {
  const entry = new Entry(json, a.text.safeParse(json.name).data ?? 'Stage', repairs);
  return entry.takePairs('broadcasts').flatMap(([id, value]) => {
    const name = entry.check('broadcasts', value, a.text);
    return name === undefined ? [] : { id, name };
  });
}

type Contents = Pick<
  Sprite,
  'name' | 'scripts' | 'comments' | 'variables' | 'lists' | 'costumes' | 'currentCostume' | 'sounds' | 'volume'
>;

function readContents(entry: Entry, name: string, reading: Reading): Contents {
  entry.drop('isStage', 'name', 'broadcasts');
  const scripts = readScripts(entry.takePairs('blocks'), name, reading);
  const costumes = withDistinctNames(
    entry.takeChildren('costumes').map((costume) => readCostume(costume, name, reading)),
    (repeated, renamed) => reading.repairs.add('same-name', { name: repeated, renamed }),
  );
  if (costumes.length === 0) {
    reading.repairs.add('no-costume', { owner: name });
    costumes.push(emptyCostume('costume1'));
  }
  const currentCostume = Math.round(entry.take('currentCostume', a.number) ?? 0);
  return {
    name,
    scripts,
    comments: readComments(entry, scripts, name, reading),
    variables: readVariables(entry),
    lists: readLists(entry),
    costumes,
    currentCostume: Math.max(0, Math.min(currentCostume, costumes.length - 1)),
    sounds: entry.takeChildren('sounds').map((sound) => readSound(sound, name, reading)),
    volume: entry.take('volume', a.number) ?? 100,
  };
}

function readVariables(target: Entry): Variable[] {
  return readDeclarations(target, 'variables').map(({ id, name, held: [value, cloud] }) => ({
    id,
    name,
    value: readValue(value, name, target),
    ...(cloud === true && { cloud }),
  }));
}

function readLists(target: Entry): List[] {
  return readDeclarations(target, 'lists').map(({ id, name, held: [items] }) => ({
    id,
    name,
    items: (target.check(name, items, a.list) ?? []).map((item) => readValue(item, name, target)),
  }));
}

function readDeclarations(target: Entry, key: string): { id: string; name: string; held: unknown[] }[] {
  return target.takePairs(key).flatMap(([id, json]) => {
    const [first, ...held] = target.check(key, json, a.list) ?? [];
    const name = target.check(key, first, a.text);
    return name === undefined ? [] : { id, name, held };
  });
}

function readValue(value: unknown, name: string, target: Entry): Value {
  if (isValue(value)) return value;
  target.reject(name);
  return '';
}

function readComments(target: Entry, scripts: readonly Script[], owner: string, { repairs }: Reading): Comment[] {
  const pairs = target.takePairs('comments');
  if (pairs.length === 0) return [];
  const unpinned = new Set(scripts.flatMap((script) => blocksIn(script.blocks)).map((block) => block.id));
  return pairs.flatMap(([id, json]) => {
    const entry = target.child('comments', json);
    if (!entry) return [];
    const blockId = entry.take('blockId', a.text);
    const isPinned = blockId !== undefined && unpinned.delete(blockId);
    if (blockId !== undefined && !isPinned) repairs.add('stray-comment', { owner });
    return {
      id,
      ...(isPinned && { blockId }),
      text: entry.take('text', a.text) ?? '',
      x: entry.take('x', a.number) ?? 0,
      y: entry.take('y', a.number) ?? 0,
      width: entry.take('width', a.number) ?? 200,
      height: entry.take('height', a.number) ?? 200,
      minimized: entry.take('minimized', a.boolean) ?? false,
    };
  });
}

function readCostume(entry: Entry, owner: string, reading: Reading): Costume {
  const name = entry.take('name', a.text) ?? 'costume1';
  const x = entry.take('rotationCenterX', a.number);
  const y = entry.take('rotationCenterY', a.number);
  const resolution = entry.take('bitmapResolution', a.number) ?? 1;
  return {
    name,
    asset: readAsset(entry, { owner, name }, 'svg', reading),
    resolution: resolution > 0 ? resolution : 1,
    ...(x !== undefined && y !== undefined && { centre: { x, y } }),
    ...entry.rest(),
  };
}

function readSound(entry: Entry, owner: string, reading: Reading): Sound {
  const name = entry.take('name', a.text) ?? 'sound1';
  const rate = entry.take('rate', a.number);
  const sampleCount = entry.take('sampleCount', a.number);
  return {
    name,
    asset: readAsset(entry, { owner, name }, 'wav', reading),
    ...(rate !== undefined && { rate }),
    ...(sampleCount !== undefined && { sampleCount }),
    ...entry.rest(),
  };
}

function readAsset(entry: Entry, of: { owner: string; name: string }, usualFormat: string, reading: Reading): Asset {
  const fileName = entry.take('md5ext', a.text) ?? '';
  const [stem = '', ending] = fileName.split('.');
  const id = entry.take('assetId', a.text) ?? stem;
  const label = (entry.take('dataFormat', a.text) ?? ending ?? '').toLowerCase();
  const format = /^[a-z\d]{1,8}$/.test(label) ? label : usualFormat;
  const asset = reading.archive.asset([fileName, `${id}.${format}`].filter(Boolean), format);
  if (!asset) reading.repairs.add('missing-asset', of);
  return asset ?? missingAsset(id, format);
}
