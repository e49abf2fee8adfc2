import { emptyCostume } from '../asset.ts';
import { isObject, type JsonObject } from '../json.ts';
import { inLayerOrder } from '../layers.ts';
import { checkLimit } from '../limits.ts';
import type { Project, Stage } from '../model.ts';
import { withDistinctNames } from '../names.ts';
import { Repairs } from '../repairs.ts';
import { a, Entry, type Reading } from './entry.ts';
import { readMonitor } from './monitors.ts';
import { readBroadcasts, readSpriteTarget, readStage } from './read-target.ts';
import { liftSettings } from './settings.ts';

export function readSb3(json: JsonObject, reading: Reading): Project {
  const { repairs } = reading;
  const entry = new Entry(json, 'project.json', repairs);
  const targets = (entry.take('targets', a.list) ?? []).filter((target) => {
    if (!isObject(target)) entry.reject('targets');
    return isObject(target);
  }) as JsonObject[];
  const stageJson = targets.find((target) => target.isStage === true);
  const spritesJson = targets.filter((target) => target !== stageJson);
  checkLimit('sprites', spritesJson.length);

  const stage = stageJson ? readStage(stageJson, reading) : emptyStage(reading);
  // Messages belong to the stage, wherever a file declares them.
  const declared = [...stage.broadcasts, ...spritesJson.flatMap((sprite) => readBroadcasts(sprite, reading))];
  const broadcasts = [...new Map(declared.map((broadcast) => [broadcast.id, broadcast])).values()];
  const sprites = withDistinctNames(
    inLayerOrder(spritesJson.map((sprite, index) => readSpriteTarget(sprite, index + 1, reading))),
    (name, renamed) => repairs.add('same-name', { name, renamed }),
  );
  const project: Project = {
    stage: { ...stage, broadcasts },
    sprites,
    monitors: entry.takeChildren('monitors').flatMap((monitor) => readMonitor(monitor, sprites, repairs) ?? []),
    extensions: (entry.take('extensions', a.list) ?? []).flatMap((id) => entry.check('extensions', id, a.text) ?? []),
    ...entry.rest(),
  };
  return liftSettings(project, repairs);
}

function emptyStage(reading: Reading): Stage {
  reading.repairs.add('no-stage');
  return { ...readStage({}, { ...reading, repairs: new Repairs() }), costumes: [emptyCostume('backdrop1')] };
}
