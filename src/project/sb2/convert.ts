import type { JsonObject } from '../json.ts';
import { checkLimit } from '../limits.ts';
import type { Repairs } from '../repairs.ts';
import { Declarations, objectsIn, textOf } from './declarations.ts';
import { convertScripts } from './scripts.ts';
import { convertWatcher, listWatcher } from './watchers.ts';

const ROTATION_STYLES = new Map<unknown, string>([
  ['normal', 'all around'],
  ['leftRight', 'left-right'],
  ['none', "don't rotate"],
]);

/** Rewrites a Scratch 2 project as the JSON of an .sb3, which is then checked and read like any other. */
export function convertSb2(stage: JsonObject, repairs: Repairs): JsonObject {
  const children = objectsIn(stage.children);
  const backToFront = children.filter((child) => 'objName' in child);
  checkLimit('sprites', backToFront.length);
  const stageNames = new Declarations(stage, 'stage');
  const sprites = backToFront
    .map((json, index) => ({
      json,
      layer: index + 1,
      names: new Declarations(json, `sprite-${index + 1}`, stageNames),
    }))
    .toSorted((a, b) => Number(a.json.indexInLibrary) - Number(b.json.indexInLibrary) || 0);

  const stageTarget = { ...convertContents(stage, true, stageNames, repairs), ...stageSettings(stage) };
  const spriteTargets = sprites.map(({ json, layer, names }) => ({
    ...convertContents(json, false, names, repairs),
    ...spriteSettings(json),
    layerOrder: layer,
  }));

  const watchers = children.flatMap((child) => {
    const sprite = sprites.find(({ json }) => json.objName === child.target);
    return convertWatcher(child, sprite && textOf(sprite.json.objName), sprite?.names ?? stageNames);
  });
  const listWatchers = [
    ...objectsIn(stage.lists).map((list) => listWatcher(list, undefined, stageNames)),
    ...sprites.flatMap(({ json, names }) =>
      objectsIn(json.lists).map((list) => listWatcher(list, textOf(json.objName), names)),
    ),
  ];
  return {
    targets: [{ ...stageTarget, broadcasts: stageNames.broadcasts }, ...spriteTargets],
    monitors: [...watchers, ...listWatchers],
  };
}

function convertContents(json: JsonObject, isStage: boolean, names: Declarations, repairs: Repairs): JsonObject {
  return {
    isStage,
    name: json.objName,
    variables: names.variables,
    lists: names.lists,
    ...convertScripts(json, isStage, names, repairs),
    currentCostume: json.currentCostumeIndex,
    costumes: objectsIn(json.costumes).map((costume) => ({
      name: costume.costumeName,
      ...assetOf(costume.baseLayerMD5, costume.baseLayerID),
      bitmapResolution: costume.bitmapResolution,
      rotationCenterX: costume.rotationCenterX,
      rotationCenterY: costume.rotationCenterY,
      ...(costume.textLayerMD5 !== undefined && {
        textLayer: assetOf(costume.textLayerMD5, costume.textLayerID).md5ext,
      }),
    })),
    sounds: objectsIn(json.sounds).map(({ soundName, md5, soundID, rate, sampleCount, format = '' }) => ({
      name: soundName,
      ...assetOf(md5, soundID),
      rate,
      sampleCount,
      format,
    })),
  };
}

/** An .sb2 numbers its files, and gives each one's MD5 only in the JSON. */
function assetOf(md5: unknown, number: unknown): { assetId: string; dataFormat: string; md5ext: string } {
  const [assetId = '', dataFormat = ''] = textOf(md5).split('.');
  return { assetId, dataFormat, md5ext: `${textOf(number)}.${dataFormat}` };
}

function stageSettings({ tempoBPM, videoAlpha }: JsonObject): JsonObject {
  return { tempo: tempoBPM, ...(typeof videoAlpha === 'number' && { videoTransparency: 100 - 100 * videoAlpha }) };
}

function spriteSettings(json: JsonObject): JsonObject {
  return {
    x: json.scratchX,
    y: json.scratchY,
    size: typeof json.scale === 'number' ? json.scale * 100 : undefined,
    direction: json.direction,
    visible: json.visible,
    draggable: json.isDraggable,
    rotationStyle: ROTATION_STYLES.get(json.rotationStyle),
  };
}
