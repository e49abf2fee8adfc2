import type { JsonObject } from '../json.ts';
import type { Asset, Comment, Costume, Sound, Sprite, Stage, Target } from '../model.ts';
import { nameGiver, withDistinctNames } from '../names.ts';
import { blocksIn } from '../walk.ts';
import { COMMENT_LENGTH, pieces } from './comment-length.ts';
import { writeScripts, writeValue } from './write-scripts.ts';

/** The labels that Scratch accepts. It goes by the bytes to decode, so any other format takes the first label. */
const PICTURE_FORMATS = ['png', 'svg', 'jpg', 'jpeg', 'bmp', 'gif'] as const;
const SOUND_FORMATS = ['mp3', 'wav', 'wave'] as const;

/** The pictures and sounds to store, by file name. Writing a target adds its own. */
export type Files = Map<string, Uint8Array>;

export function writeStage(stage: Stage, files: Files): JsonObject {
  return {
    ...stage.unknown,
    isStage: true,
    name: 'Stage',
    ...writeContents(stage, files),
    broadcasts: Object.fromEntries(stage.broadcasts.map(({ id, name }) => [id, name])),
    layerOrder: 0,
    tempo: finite(stage.tempo, 60),
  };
}

export function writeSpriteTarget(sprite: Sprite, files: Files): JsonObject {
  return {
    ...sprite.unknown,
    isStage: false,
    name: sprite.name,
    ...writeContents(sprite, files),
    broadcasts: {},
    layerOrder: sprite.layer,
    visible: sprite.visible,
    x: finite(sprite.x, 0),
    y: finite(sprite.y, 0),
    size: finite(sprite.size, 100),
    direction: finite(sprite.direction, 90),
    draggable: sprite.draggable,
    rotationStyle: sprite.rotationStyle,
  };
}

function writeContents(target: Target, files: Files): JsonObject {
  const blockIds = new Set(target.scripts.flatMap((script) => blocksIn(script.blocks)).map((block) => block.id));
  const commentIds = new Map<string, string>();
  const comments = target.comments.flatMap(splitLongComment).map(({ id, blockId, ...comment }) => {
    const isPinned = blockId !== undefined && blockIds.has(blockId) && !commentIds.has(blockId);
    if (isPinned) commentIds.set(blockId, id);
    const { x, y, width, height, minimized, text } = comment;
    return [id, { blockId: isPinned ? blockId : null, x, y, width, height, minimized, text }];
  });
  return {
    variables: Object.fromEntries(
      target.variables.map(({ id, name, value, cloud }) => [id, [name, writeValue(value), ...(cloud ? [true] : [])]]),
    ),
    lists: Object.fromEntries(target.lists.map(({ id, name, items }) => [id, [name, items.map(writeValue)]])),
    blocks: writeScripts(target.scripts, commentIds),
    comments: Object.fromEntries(comments),
    currentCostume: target.currentCostume,
    costumes: withDistinctNames(target.costumes).map((costume) => writeCostume(costume, files)),
    sounds: withoutTwins(target.sounds).map((sound) => writeSound(sound, files)),
    volume: finite(target.volume, 100),
  };
}

/** Scratch refuses a sprite with two identical sounds, though two different ones may share a name. */
function withoutTwins(sounds: readonly Sound[]): Sound[] {
  const giveName = nameGiver(sounds.map(({ name }) => name));
  const seen = new Set<string>();
  return sounds.map((sound) => {
    const key = `${sound.asset.id} ${sound.name}`;
    const name = seen.has(key) ? giveName(sound.name) : sound.name;
    seen.add(key);
    return { ...sound, name };
  });
}

function splitLongComment(comment: Comment): Comment[] {
  return pieces(comment.text, COMMENT_LENGTH).map((text, index) => ({
    ...comment,
    id: index === 0 ? comment.id : `${comment.id}-${index + 1}`,
    y: comment.y + index * comment.height,
    text,
  }));
}

function writeCostume({ name, asset, resolution, centre, unknown }: Costume, files: Files): JsonObject {
  return {
    ...unknown,
    name,
    ...writeAsset(asset, PICTURE_FORMATS, files),
    bitmapResolution: Math.max(1, Math.round(resolution)),
    rotationCenterX: centre?.x,
    rotationCenterY: centre?.y,
  };
}

function writeSound({ name, asset, rate, sampleCount, unknown }: Sound, files: Files): JsonObject {
  return {
    ...unknown,
    name,
    ...writeAsset(asset, SOUND_FORMATS, files),
    rate: rate && Math.round(rate),
    sampleCount: sampleCount && Math.round(sampleCount),
  };
}

function writeAsset({ id, format, bytes }: Asset, accepted: readonly [string, ...string[]], files: Files): JsonObject {
  const dataFormat = accepted.includes(format) ? format : accepted[0];
  const md5ext = `${id}.${dataFormat}`;
  if (bytes) files.set(md5ext, bytes);
  return { assetId: id, dataFormat, md5ext };
}

function finite(value: number, otherwise: number): number {
  return Number.isFinite(value) ? value : otherwise;
}
