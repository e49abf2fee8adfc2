import { strToU8, zipSync } from 'fflate';
import { render } from '../../src/messages/index.ts';
import { createAsset, readProject } from '../../src/project/index.ts';
import { printScripts } from '../../src/text/index.ts';

// Files as other programs write them, made without our own writer.

export const DOT = strToU8('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0H8V8H0Z"/></svg>');
export const DOT_ID = createAsset(DOT, 'svg').id;

export const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, body]) => [name, typeof body === 'string' ? strToU8(body) : body]),
    ),
  );

const costumes = [{ name: 'dot', assetId: DOT_ID, dataFormat: 'svg', md5ext: `${DOT_ID}.svg` }];
const contents = { variables: {}, lists: {}, broadcasts: {}, blocks: {}, comments: {}, sounds: [], costumes };

/** The JSON of a project with a stage and one sprite, Crab. */
export function programOf(sprite = {}, { stage = {}, ...rest } = {}) {
  const settings = { currentCostume: 0, volume: 100 };
  const pose = { x: 0, y: 0, size: 100, direction: 90, visible: true, draggable: false, rotationStyle: 'all around' };
  return {
    targets: [
      { isStage: true, name: 'Stage', ...contents, ...settings, layerOrder: 0, ...stage },
      { isStage: false, name: 'Crab', ...contents, ...settings, ...pose, layerOrder: 1, ...sprite },
    ],
    meta: { semver: '3.0.0' },
    ...rest,
  };
}

export const sb3Of = (program) => zipOf({ 'project.json': JSON.stringify(program), [`${DOT_ID}.svg`]: DOT });

export const block = (opcode, more = {}) => ({ opcode, next: null, parent: null, inputs: {}, fields: {}, ...more });
export const top = (opcode, more = {}) => block(opcode, { topLevel: true, x: 0, y: 0, ...more });

/** A Scratch 2 project with one sprite, Crab. */
export function oldProject(sprite = {}, { children = [], ...stage } = {}, drawing = DOT) {
  const old = [{ costumeName: 'dot', baseLayerID: 0, baseLayerMD5: `${DOT_ID}.svg`, bitmapResolution: 1 }];
  const crab = { objName: 'Crab', costumes: old, ...sprite };
  const json = { objName: 'Stage', costumes: old, children: [crab, ...children], ...stage };
  return zipOf({ 'project.json': JSON.stringify(json), '0.svg': drawing });
}

/** A file's project, with its first sprite, that sprite's scripts as text, and the warnings as sentences. */
export function opened(bytes) {
  const { project, warnings } = readProject(bytes);
  const [sprite] = project.sprites;
  return { project, sprite, scripts: printScripts(project, sprite).trim(), warnings: warnings.map(render) };
}
