import { strToU8 } from 'fflate';
import { isObject, type JsonObject } from '../json.ts';
import { inLayerOrder } from '../layers.ts';
import type { Project } from '../model.ts';
import { blocksIn, targetsOf } from '../walk.ts';
import { writeZip } from '../zip.ts';
import { writeMonitors } from './monitors.ts';
import { settingsComments } from './settings.ts';
import { writeSpriteTarget, writeStage, type Files } from './write-target.ts';

/** An opcode with any other prefix belongs to the extension of that name. */
const CORE_PREFIXES = new Set(
  'argument colour control data event looks math motion operator procedures sensing sound'.split(' '),
);

/** The project as a file that Scratch opens. The same project always gives the same bytes. */
export function writeSb3(project: Project): Uint8Array {
  const files: Files = new Map();
  const stage = { ...project.stage, comments: [...project.stage.comments, ...settingsComments(project)] };
  const json = {
    targets: [
      writeStage(stage, files),
      ...inLayerOrder(project.sprites).map((sprite) => writeSpriteTarget(sprite, files)),
    ],
    monitors: writeMonitors(project),
    extensions: extensionsOf(project),
    ...project.unknown,
    meta: writeMeta(project.unknown?.meta),
  };
  return writeZip(new Map([['project.json', strToU8(JSON.stringify(json))], ...files]));
}

function extensionsOf(project: Project): string[] {
  const used = targetsOf(project)
    .flatMap((target) => target.scripts)
    .flatMap((script) => blocksIn(script.blocks))
    .map(({ opcode }) => opcode.slice(0, Math.max(0, opcode.indexOf('_'))))
    .filter((prefix) => prefix !== '' && !CORE_PREFIXES.has(prefix));
  return [...new Set([...project.extensions, ...used])];
}

function writeMeta(kept: unknown): JsonObject {
  const meta = isObject(kept) ? kept : { vm: '0.2.0', agent: 'Blockstage' };
  const isScratch3 = typeof meta.semver === 'string' && /^3\.\d+\.\d+$/.test(meta.semver);
  return { ...meta, semver: isScratch3 ? meta.semver : '3.0.0' };
}
